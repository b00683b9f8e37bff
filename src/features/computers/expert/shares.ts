import { ROUNDING } from "./spin-odds.ts";

/** Each seat's share of the game, with a tie split. */
export type Shares = readonly number[];

/** Arrays of whole numbers and of fractions differ inside the engine, and a search that met both would be slow. */
export function sharesOf(first: number, second: number, third: number): number[] {
  const shares = [0.5, 0.5, 0.5];
  shares[0] = first;
  shares[1] = second;
  shares[2] = third;
  return shares;
}

export function isBetter(a: Shares, b: Shares, index: number): boolean {
  return (a[index] ?? 0) > (b[index] ?? 0) + ROUNDING;
}

export function addTo(sum: number[], shares: Shares, chance: number): void {
  for (let index = 0; index < 3; index++) sum[index] = (sum[index] ?? 0) + chance * (shares[index] ?? 0);
}
