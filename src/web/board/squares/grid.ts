import type { Square } from "../../../../machines/rules/basics.ts";

export interface Cell {
  /** Both count from 0, at the top left of a grid six wide and five high. */
  readonly column: number;
  readonly row: number;
}

export function cellOf(square: Square): Cell {
  if (square <= 6) return { column: square - 1, row: 0 };
  if (square <= 10) return { column: 5, row: square - 6 };
  if (square <= 15) return { column: 15 - square, row: 4 };
  return { column: 0, row: 19 - square };
}

/** Degrees clockwise from pointing right. */
export function bearing(from: Square, to: Square): number {
  const [start, end] = [cellOf(from), cellOf(to)];
  return (Math.atan2(end.row - start.row, end.column - start.column) * 180) / Math.PI;
}
