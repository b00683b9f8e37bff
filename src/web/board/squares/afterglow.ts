import type { Square } from "../../../../machines/rules/basics.ts";

const SECOND_MS = 1000;
/** Three flashes are six changes, and one is kept in hand for the stop. */
const MOST_CHANGES_A_SECOND = 5;

export interface Glow {
  readonly lit: ReadonlySet<Square>;
  /** When to ask again, if a square is being kept lit. */
  readonly againAt: number | null;
}

/**
 * Keeps every square to three flashes a second, though the light may come back to one on every other hop.
 * A square always lights at once. It stays lit for as long as going dark and lighting again would be too much.
 */
export function afterglow(): (wanted: Square | null, now: number) => Glow {
  const lit = new Set<Square>();
  const changes = new Map<Square, number[]>();
  return (wanted, now) => {
    const recent = (square: Square): number[] =>
      (changes.get(square) ?? []).filter((then) => now - then <= SECOND_MS);
    const change = (square: Square): void => {
      changes.set(square, [...recent(square), now]);
      if (!lit.delete(square)) lit.add(square);
    };
    const waits: number[] = [];
    for (const square of [...lit].filter((other) => other !== wanted)) {
      const inTheWay = recent(square).at(1 - MOST_CHANGES_A_SECOND);
      if (inTheWay === undefined) change(square);
      else waits.push(inTheWay + SECOND_MS + 1);
    }
    if (wanted !== null && !lit.has(wanted)) change(wanted);
    return { lit: new Set(lit), againAt: waits.length > 0 ? Math.min(...waits) : null };
  };
}
