import { expect } from "vitest";

/** Standard deviations. A fair source goes past this about once in 30,000 seeds. */
const LIMIT_SIGMA = 4;

export function tally(counts, key) {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Pearson's chi-square against equal shares of `cells`, as standard deviations (Wilson and Hilferty). */
export function unevenness(counts, cells) {
  const seen = [...counts.values(), ...Array(cells - counts.size).fill(0)];
  const expected = seen.reduce((sum, count) => sum + count) / cells;
  const chiSquare = seen.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const variance = 2 / (9 * (cells - 1));
  return (Math.cbrt(chiSquare / (cells - 1)) - 1 + variance) / Math.sqrt(variance);
}

export function expectEven(counts, cells) {
  expect(counts.size).toBe(cells);
  expect(unevenness(counts, cells)).toBeLessThan(LIMIT_SIGMA);
}

export function expectShare(hits, trials, share, what = "the share") {
  const sigma = Math.sqrt((share * (1 - share)) / trials);
  expect(Math.abs(hits / trials - share) / sigma, `${what}: ${hits} of ${trials}`).toBeLessThan(LIMIT_SIGMA);
}
