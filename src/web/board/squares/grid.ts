import type { Square } from "../../../../machines/rules/basics.ts";
import { cellOf } from "../../../../machines/rules/squares.ts";

/** Degrees clockwise from pointing right. */
export function bearing(from: Square, to: Square): number {
  const [start, end] = [cellOf(from), cellOf(to)];
  return (Math.atan2(end.row - start.row, end.column - start.column) * 180) / Math.PI;
}
