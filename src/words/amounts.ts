import type { ShowWords } from "./catalogues.ts";

/** The one unit that we ship, and so translate. */
export const POINTS = "points";

/** A currency sign, alone or as in "R$", goes where the language puts it. Any other unit follows the number. */
export function isCurrency(unit: string): boolean {
  return /^\p{Lu}{0,3}\p{Sc}$/u.test(unit);
}

/** "$1,500" or "1,500 points". */
export function amountText(words: ShowWords, amount: number, unit: string): string {
  if (isCurrency(unit)) return words.show.money(amount, unit);
  return unit === POINTS ? words.show.points(amount) : `${words.show.number(amount)} ${unit}`.trim();
}

/** For a tight spot: "$1,500" or "1,500". */
export function shortAmountText(words: ShowWords, amount: number, unit: string): string {
  return amountText(words, amount, isCurrency(unit) ? unit : "");
}
