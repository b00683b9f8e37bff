import type { ShowWords } from "./catalogues.ts";

/** A currency sign, alone or as in "R$", goes before the number. Any other unit goes after it. */
export function isCurrency(unit: string): boolean {
  return /^\p{Lu}{0,3}\p{Sc}$/u.test(unit);
}

/** "$1,500" or "1,500 points". */
export function amountText(words: ShowWords, amount: number, unit: string): string {
  const digits = words.show.number(amount);
  return isCurrency(unit) ? `${unit}${digits}` : `${digits} ${unit}`.trim();
}

/** For a tight spot: "$1,500" or "1,500". */
export function shortAmountText(words: ShowWords, amount: number, unit: string): string {
  return amountText(words, amount, isCurrency(unit) ? unit : "");
}
