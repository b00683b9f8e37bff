/**
 * How finely a search looks. Extra spins can run on for ever, but each is less likely than the last, so what follows
 * each is seen more coarsely. Sizes are in the ruleset's `unit` of money, which is 1,000 in `tv`.
 */
export interface Effort {
  /** How many spins are played out on exact scores before the rest is estimated. */
  readonly depth: number;
  /** What scores are rounded to after no extra spin, after one, and so on. At 0 they are exact. */
  readonly grains: readonly number[];
  /** The same for the game's last spin. */
  readonly lastGrains: readonly number[];
  /** Until so many extra spins are won, a player picks a square by their chance of winning, and then by its money. */
  readonly carefulPicks: number;
}

const EVERY_SPIN = 1000;
const LAST_GRAINS = [0, 0.25, 0.5, 1, 1];
const toTheEnd = (grains: readonly number[], lastGrains: readonly number[], carefulPicks = 0): Effort => ({
  depth: EVERY_SPIN,
  grains,
  lastGrains,
  carefulPicks,
});

/** For a game with many spins left. */
export function lookingAhead(depth: number): Effort {
  return { depth, grains: Array(depth + 1).fill(0), lastGrains: LAST_GRAINS, carefulPicks: 0 };
}

/** No rounding at all. It is quick only where few extra spins are followed, or the board has none. */
export function exact(extraSpins: number): Effort {
  const grains = Array(extraSpins + 1).fill(0);
  return toTheEnd(grains, grains);
}

/** With this few spins left in the game, every one of them is played out. */
export const FEW_SPINS = 3;

const ROUGH = toTheEnd([2, 4, 4, 4], [1, 1, 1, 1]);
/** A lead that a rough search gives one move is taken as real from this size, which settles most choices. */
export const CLEAR_LEAD = 0.07;

/** For one spin left, two and so on: the searches to try in turn. The last is the finest that is quick enough. */
export const ENDINGS: readonly (readonly Effort[])[] = [
  [ROUGH, toTheEnd([0, 0.25, 0.5, 1, 2, 2], [0, 0, 0.25, 0.25, 0.5, 1, 1], 3)],
  [ROUGH, toTheEnd([0, 0.5, 1, 2, 4, 4], LAST_GRAINS, 3)],
  [toTheEnd([0, 1.5, 3, 6, 12], [0.25, 0.5, 1, 1])],
  [toTheEnd([1.5, 3, 6, 6], [0.5, 1, 1])],
  [toTheEnd([3, 6, 6], [1, 1, 1])],
];
