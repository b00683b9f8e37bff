/** Seats count from 1, starting farthest to the host's left. */
export type Seat = number;

export const MAX_SEATS = 6;

/** As on the TV show. The rules take a game's seats from its position. */
export const USUAL_SEATS = 3;

export function seatsUpTo(count: number): Seat[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** Squares count from 1 to 18, clockwise from the top left. */
export type Square = number;

/** A square's faces count from 1 to 3. */
export type FaceNumber = number;

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The item at an index that the caller knows to be in range. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`nothing at index ${index} of ${items.length}`);
  return item;
}

export function oneOf<T>(items: readonly T[], random: Random): T {
  return at(items, random(items.length));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const rest = [...items];
  return items.map(() => at(rest.splice(random(rest.length), 1), 0));
}

/** A part of the position that the chart guarantees in the current step. */
export function present<T>(part: T | null): T {
  if (part === null) throw new TypeError("this step of the game is missing a part of its position");
  return part;
}
