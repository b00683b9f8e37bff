/** Microseconds from `earlierUs` to `laterUs` on the board's 32-bit clock. Right for spans under 35 minutes. */
export function usBetween(earlierUs: number, laterUs: number): number {
  return (laterUs - earlierUs) | 0;
}

/** The reading of the board's clock `spanUs` after `boardUs`. The span may be negative. */
export function usAfter(boardUs: number, spanUs: number): number {
  return (boardUs + Math.round(spanUs)) >>> 0;
}
