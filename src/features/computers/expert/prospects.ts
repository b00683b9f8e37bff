import { at } from "../../../../machines/rules/basics.ts";
import { WHAMMIES_TO_GO_OUT } from "../../../../machines/rules/faces.ts";
import { openingPosition } from "../../../../machines/rules/position.ts";
import { restock } from "../../../../machines/rules/prizes.ts";
import { hasBuzzers, type Ruleset } from "../../../../machines/rules/ruleset.ts";
import { type Effect, spinOdds } from "./spin-odds.ts";

/** Scores are counted in steps, up to this many. The place after the last stands for "any score at all". */
export const STEPS = 768;
const STEPS_PER_MEAN_GAIN = 24;
const UNITS_PER_MEAN_GAIN = 0.6;
/** More spins than this change nothing that matters: a Whammy is all but certain. */
const MOST_SPINS = 40;
/** What a player earns from a round's questions, for each question: three equally likely guesses. */
const SPINS_PER_QUESTION = [0.8, 1.3, 1.8];
/** The same with no buzzers. */
const SPINS_PER_PICK = [0.45, 0.65, 0.85];

/** Where a player ends who presses every spin from here to the end of the game. Both are running totals. */
export interface Prospect {
  /** The chance of no Whammy, and a gain of at most so many steps. */
  readonly clean: Float64Array;
  /** The chance of a Whammy that they survive, and a final score of at most so many steps. */
  readonly afterWhammy: Float64Array;
}

export interface Prospects {
  /** The score that one step stands for. */
  readonly step: number;
  /** A round sum of money near what a spin gives, which sets how finely a search rounds scores. */
  readonly unit: number;
  of(round: number, spins: number, whammies: number): Prospect;
}

interface TypicalSpin {
  readonly whammy: number;
  readonly gains: readonly { readonly share: number; readonly gain: number; readonly spin: boolean }[];
}

function typicalSpin(rules: Ruleset, round: number): TypicalSpin {
  const { effects, sure, picks } = spinOdds(
    rules,
    restock(rules, { ...openingPosition(rules, []), round }, 0),
  );
  const richest = (options: Uint8Array): Effect =>
    Array.from(options, (place) => at(effects, place)).reduce((a, b) => (b.gain > a.gain ? b : a));
  const shares = new Map(effects.map((effect, place) => [effect, sure[place] ?? 0]));
  for (const { share, options } of picks)
    shares.set(richest(options), share + (shares.get(richest(options)) ?? 0));
  const gains = [...shares].flatMap(([{ kind, gain, spin }, share]) =>
    kind === "whammy" ? [] : [{ share, gain, spin }],
  );
  return { gains, whammy: 1 - gains.reduce((sum, { share }) => sum + share, 0) };
}

function roundSumNear(amount: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(amount, 1)));
  return ([1, 2, 3, 5].find((digit) => amount < 1.4 * digit * power) ?? 10) * power;
}

function table(valueAt: (place: number) => number): Float64Array {
  const values = new Float64Array(STEPS + 1);
  for (let place = 0; place <= STEPS; place++) values[place] = valueAt(place);
  return values;
}

function remembered<Value>(make: (round: number, spins: number, whammies: number) => Value): typeof make {
  const known: Value[] = [];
  return (round, spins, whammies) => {
    const key = (round * (MOST_SPINS + 1) + spins) * WHAMMIES_TO_GO_OUT + whammies;
    known[key] ??= make(round, spins, whammies);
    return known[key];
  };
}

function workOut(rules: Ruleset): Prospects {
  const spins = rules.rounds.map((_, index) => typicalSpin(rules, index + 1));
  const meanGain = Math.max(
    ...spins.map(({ gains }) => gains.reduce((sum, { share, gain }) => sum + share * gain, 0)),
  );
  const step = Math.max(meanGain, 1) / STEPS_PER_MEAN_GAIN;
  /** The chance that a spin uses one up, kept above 0 for a board where every face gives one back. */
  const usedUp = (round: number): number =>
    Math.max(
      1e-9,
      1 - at(spins, round - 1).gains.reduce((sum, { share, spin }) => sum + (spin ? share : 0), 0),
    );

  function fromNextRound(round: number, part: (count: number) => Float64Array): Float64Array {
    const { questions, spins: given = 0 } = at(rules.rounds, round);
    const parts = (hasBuzzers(rules) ? SPINS_PER_QUESTION : SPINS_PER_PICK).map((rate) =>
      part(Math.min(MOST_SPINS, given + Math.round(rate * questions))),
    );
    return table((place) => parts.reduce((sum, values) => sum + (values[place] ?? 0), 0) / parts.length);
  }

  const clean: (round: number, count: number, _: 0) => Float64Array = remembered((round, count) => {
    if (count === 0)
      return round < spins.length
        ? fromNextRound(round, (next) => clean(round + 1, next, 0))
        : table(() => 1);
    const fewer = clean(round, count - 1, 0);
    const values = new Float64Array(STEPS + 1);
    const gains = at(spins, round - 1).gains.map(({ share, gain, spin }) => ({
      share,
      steps: Math.max(1, Math.round(gain / step)),
      from: spin ? values : fewer,
    }));
    for (let place = 0; place < STEPS; place++) {
      let sum = 0;
      for (const { share, steps, from } of gains)
        if (steps <= place) sum += share * (from[place - steps] ?? 0);
      values[place] = sum;
    }
    values[STEPS] = (fewer[STEPS] ?? 0) * Math.max(0, 1 - at(spins, round - 1).whammy / usedUp(round));
    return values;
  });

  const afterWhammy: (round: number, count: number, whammies: number) => Float64Array = remembered(
    (round, count, whammies) => {
      if (count === 0) {
        return round < spins.length
          ? fromNextRound(round, (next) => afterWhammy(round + 1, next, whammies))
          : table(() => 0);
      }
      const hit = Math.min(1, at(spins, round - 1).whammy / usedUp(round));
      const missed = afterWhammy(round, count - 1, whammies);
      const then = whammies + Number(rules.elimination);
      const survived =
        then < WHAMMIES_TO_GO_OUT ? [clean(round, count - 1, 0), afterWhammy(round, count - 1, then)] : [];
      const [unhurt, hurt] = survived;
      return table(
        (place) => (1 - hit) * (missed[place] ?? 0) + hit * ((unhurt?.[place] ?? 0) + (hurt?.[place] ?? 0)),
      );
    },
  );

  const prospect = remembered((round, count, whammies) => ({
    clean: clean(round, count, 0),
    afterWhammy: afterWhammy(round, count, whammies),
  }));
  return {
    step,
    unit: roundSumNear(meanGain * UNITS_PER_MEAN_GAIN),
    of: (round, count, whammies) =>
      prospect(round, Math.min(count, MOST_SPINS), rules.elimination ? whammies : 0),
  };
}

const known = new WeakMap<Ruleset, Prospects>();

/** Each table is worked out when it is first needed, and kept for as long as the ruleset is. */
export function prospectsFor(rules: Ruleset): Prospects {
  const prospects = known.get(rules) ?? workOut(rules);
  known.set(rules, prospects);
  return prospects;
}
