import { at } from "../../../../machines/rules/basics.ts";
import { bestOption, type Effect, type SpinOdds } from "./spin-odds.ts";
import { TICKS } from "./ticks.ts";

/** A rounded gain stays this many ticks to the side where it really lies, so that it makes no tie. */
const A_LITTLE = 4;
/** In units of money: what an extra spin adds to a square that is picked by its money. */
const SPIN_WORTH = 0.3;
/** In units of money: the most that doubling gives with simple odds, where it can happen again and again. */
const MOST_DOUBLING = 8;

/** How a search sees the spins that follow so many extra spins. Money is in ticks. */
export interface Tier {
  /** Scores are rounded to a multiple of this. At 0 they are exact. */
  readonly grain: number;
  readonly odds: SpinOdds;
  /** Whether the odds have rounded gains, nothing to pick, and no face that works once. */
  readonly isSimple: boolean;
  readonly mostDoubling: number;
}

/** Each gain is shared between the multiples of `grain` around it, which keeps its mean. Nobody pays to lose a Whammy. */
function simplified(odds: SpinOdds, grain: number, spinWorth: number): SpinOdds {
  const worth = Float64Array.from(odds.effects, ({ kind, gain, spin }) =>
    kind === "whammy" || kind === "lose-whammy" ? -1 : gain + (spin ? spinWorth : 0),
  );
  const effects: Effect[] = [];
  const sure: number[] = [];
  function add(kind: Effect["kind"], gain: number, spin: boolean, chance: number): void {
    if (chance === 0) return;
    const place = effects.findIndex(
      (known) => known.kind === kind && known.gain === gain && known.spin === spin,
    );
    if (place >= 0) sure[place] = at(sure, place) + chance;
    else sure[effects.push({ kind, gain, spin, once: 0 }) - 1] = chance;
  }
  const chances = odds.sure.slice();
  for (const { share, options } of odds.picks) {
    const best = bestOption(options, worth);
    chances[best] = (chances[best] ?? 0) + share;
  }
  for (const [place, chance] of chances.entries()) {
    const { kind, gain, spin } = at(odds.effects, place);
    const grains = kind === "gain" ? gain / grain : 0;
    add(kind, Math.floor(grains) * grain + A_LITTLE, spin, chance * (1 - (grains % 1)));
    add(kind, Math.ceil(grains) * grain - A_LITTLE, spin, chance * (grains % 1));
  }
  return { effects, sure: Float64Array.from(sure), picks: odds.picks.slice(0, 0) };
}

/** One tier for each of an `Effort`'s grains. In the last, a face that gives a spin gives its money alone. */
export function tiersOf(
  odds: SpinOdds,
  unit: number,
  grains: readonly number[],
  carefulPicks: number,
): Tier[] {
  const inTicks = (givesSpins: boolean): SpinOdds => {
    const effects = Array.from(odds.effects, ({ kind, gain, spin, once }) => ({
      kind,
      gain: gain * TICKS,
      spin: spin && givesSpins,
      once,
    }));
    return { effects, sure: odds.sure, picks: odds.picks };
  };
  return Array.from(grains, (units, extraSpins) => {
    const grain = Math.ceil(units * unit) * TICKS;
    const real = inTicks(extraSpins < grains.length - 1);
    const isSimple = grain > 0 && extraSpins >= carefulPicks;
    return {
      grain,
      isSimple,
      odds: isSimple ? simplified(real, grain, SPIN_WORTH * unit * TICKS) : real,
      mostDoubling: MOST_DOUBLING * unit * TICKS,
    };
  });
}
