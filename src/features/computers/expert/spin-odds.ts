import { at, type Square } from "../../../../machines/rules/basics.ts";
import { addAOne } from "../../../../machines/rules/faces.ts";
import type { Game, ShownFace } from "../../../../machines/rules/position.ts";
import { meanPrizeValue, shownFace } from "../../../../machines/rules/prizes.ts";
import type { Ruleset } from "../../../../machines/rules/ruleset.ts";
import { FACES_PER_SQUARE, moveTargets, SQUARE_COUNT, SQUARES } from "../../../../machines/rules/squares.ts";
import { pointsOf, TICKS } from "./ticks.ts";

/** What a face does to a player, in the few numbers that a search needs. */
export interface Effect {
  readonly kind: "gain" | "whammy" | "lose-whammy" | "double" | "add-a-one";
  /** For a face that works once, what it gives after that. */
  readonly gain: number;
  readonly spin: boolean;
  /** A bit of its own for each face that works once, and 0 for any other. */
  readonly once: number;
}

/** One way that a spin can go: the player takes the best of `options`, which are places in `effects`. */
export interface Chance {
  readonly share: number;
  readonly options: Uint8Array;
}

export interface SpinOdds {
  readonly effects: readonly Effect[];
  /** For each effect, the chance of getting it with nothing to pick. */
  readonly sure: Float64Array;
  readonly picks: readonly Chance[];
}

const plain = (kind: Effect["kind"], gain = 0, spin = false): Effect => ({ kind, gain, spin, once: 0 });

function effectsOf(face: ShownFace, once: number, laterGain: number): Effect[] {
  switch (face.kind) {
    case "cash":
      return [plain("gain", face.amount, face.spin)];
    case "prize":
      return [plain("gain", face.value)];
    case "whammy":
      return [plain("whammy")];
    case "cash-or-lose-whammy":
      return [plain("gain", face.amount), plain("lose-whammy", face.amount)];
    case "add-a-one":
      return [{ kind: face.kind, gain: laterGain, spin: false, once }];
    case "double":
      return [{ kind: face.kind, gain: laterGain, spin: face.spin, once }];
    case "move":
      return [];
  }
}

/** Every way that the next spin can go. A prize that is won is taken to be replaced by one of like value. */
export function spinOdds(rules: Ruleset, game: Game): SpinOdds {
  const laterGain = meanPrizeValue(at(rules.rounds, game.round - 1).prizes);
  const effects: Effect[] = [];
  const placeOf = (effect: Effect): number => {
    const { kind, gain, spin, once } = effect;
    const place = effects.findIndex(
      (e) => e.gain === gain && e.kind === kind && e.spin === spin && e.once === once,
    );
    return place >= 0 ? place : effects.push(effect) - 1;
  };
  let onceFaces = 0;
  const faces = SQUARES.map((square) => [1, 2, 3].map((face) => shownFace(rules, game, square, face)));
  const places = faces.map((three) =>
    three.map((face) => {
      const once = face.kind === "double" || face.kind === "add-a-one" ? 1 << (onceFaces++ % 30) : 0;
      return effectsOf(face, once, laterGain).map(placeOf);
    }),
  );
  const offers = (squares: readonly Square[]): number[][] =>
    squares.reduce<number[][]>(
      (sofar, square) => sofar.flatMap((offer) => at(places, square - 1).map((more) => offer.concat(more))),
      [[]],
    );

  const sure = new Float64Array(effects.length);
  const picks: Chance[] = [];
  for (const square of SQUARES) {
    for (const [index, face] of at(faces, square - 1).entries()) {
      const ways =
        face.kind === "move" ? offers(moveTargets(face.move, square)) : [at(at(places, square - 1), index)];
      const share = 1 / (SQUARE_COUNT * FACES_PER_SQUARE * ways.length);
      for (const options of ways) {
        if (options.length > 1) picks.push({ share, options: new Uint8Array(options) });
        else sure[at(options, 0)] = (sure[at(options, 0)] ?? 0) + share;
      }
    }
  }
  return { effects, sure, picks };
}

/** Rounding must not make a player who does not care change their move, as that can decide between the others. */
export const ROUNDING = 1e-12;

/** The option that a player takes who goes by `worth`, which is by effect. */
export function bestOption(options: Uint8Array, worth: Float64Array): number {
  let best = options[0] ?? 0;
  for (let place = 1; place < options.length; place++) {
    const option = options[place] ?? 0;
    if ((worth[option] ?? 0) > (worth[best] ?? 0) + ROUNDING) best = option;
  }
  return best;
}

/** For a score and an effect in ticks. */
export function scoreAfter(score: number, { kind, gain }: Effect, isSpent: boolean): number {
  if (kind === "whammy") return 0;
  if (kind === "gain" || kind === "lose-whammy" || isSpent) return score + gain;
  return kind === "double" ? score * 2 : addAOne(pointsOf(score)) * TICKS;
}
