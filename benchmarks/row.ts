/** One figure of ours, beside a baseline from the same run. */
export interface Row {
  readonly name: string;
  readonly ours: number;
  readonly baseline: number | null;
  readonly trials: number;
}
