import { at } from "../../machines/rules/basics.ts";
import type { Row } from "../row.ts";

/** Where the scripts are built, and a maker of empty data folders on the same disk. */
export interface Scratch {
  readonly built: string;
  folder(): string;
}

/** By nearest rank. */
export function percentile(figures: readonly number[], percent: number): number {
  const sorted = figures.toSorted((a, b) => a - b);
  return at(sorted, Math.ceil((sorted.length * percent) / 100) - 1);
}

export function row(name: string, ours: number, baseline: number, trials: number): Row {
  return { name, ours: Number(ours.toFixed(2)), baseline: Number(baseline.toFixed(2)), trials };
}
