import { listOf } from "./vocabulary.ts";

function counting(words: string, first = 0, step = 1): [string, number][] {
  return listOf(words).map((word, index) => [word, first + index * step]);
}

const CARDINALS = new Map([
  ...counting(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen`),
  ...counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
  ["fourty", 40],
]);
const ORDINALS = new Map(
  counting(
    `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
    sixteenth seventeenth eighteenth nineteenth twentieth`,
    1,
  ),
);
const SCALES = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);
const PARTS = new Map([...[...ORDINALS].slice(2), ["half", 2], ["halve", 2], ["quarter", 4]]);

/** A run of digits with its separators. A date such as 1/2/2020 is three numbers, and so is "1,2,3". The 1960s are not 1960. */
export const NUMERAL = [
  String.raw`\d{3}0s\b`,
  String.raw`(?<![\d/])(?:\d+ )?\d+/\d+(?![\d/]|\.\d)`,
  String.raw`[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3}){2,}|(?:\.\d{3})+,\d+|\.000|(?: \d{3})+)(?!\d)`,
  String.raw`(?<!\d,)\d+,\d+(?![,\d])`,
  String.raw`(?:\d+|(?<![\p{L}\d.]))\.\d+`,
  String.raw`\d+`,
].join("|");

/** Equal numbers get the same text. A whole number keeps every digit, however many. */
export function canonical(value: number): string {
  return String(Number(value.toPrecision(15)));
}

export function valueOfNumeral(numeral: string): string {
  const [, whole = "0", above, below] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(numeral) ?? [];
  if (above) return Number(below) === 0 ? numeral : canonical(Number(whole) + Number(above) / Number(below));
  const isEnglish = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.|$)/.test(numeral);
  const isContinental = !isEnglish && /,|\..*\.|^[1-9]\d{0,2}\.000$/.test(numeral);
  const digits = isContinental
    ? numeral.replace(/[. ]/g, "").replace(",", ".")
    : numeral.replace(/[, ]/g, "");
  return digits.includes(".") ? canonical(Number(digits)) : digits.replace(/^0+(?=.)/, "");
}

export function valueOfRoman(word: string): string | undefined {
  if (!/^(?=.)(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/.test(word)) return undefined;
  const values = [...word].map((letter) => ({ i: 1, v: 5, x: 10 })[letter] ?? 50);
  return String(
    values.reduce((sum, value, index) => sum + (value < (values[index + 1] ?? 0) ? -value : value), 0),
  );
}

interface Spelt {
  readonly value: number;
  /** How many of the words it took. */
  readonly length: number;
}

function belowHundred([first = "", second = ""]: readonly string[]): Spelt | null {
  const value = CARDINALS.get(first) ?? ORDINALS.get(first);
  if (value === undefined) return null;
  const ones = CARDINALS.has(first) && value >= 20 ? (CARDINALS.get(second) ?? ORDINALS.get(second) ?? 0) : 0;
  return ones > 0 && ones < 10 ? { value: value + ones, length: 2 } : { value, length: 1 };
}

function wholeNumber(words: readonly string[], start: Spelt): Spelt {
  let [total, { value: group, length }] = [0, start];
  for (let scale = SCALES.get(words[length] ?? ""); scale; scale = SCALES.get(words[length] ?? "")) {
    [total, group] = scale > 100 ? [total + (group || 1) * scale, 0] : [total, (group || 1) * scale];
    const joiner = Number(words[++length] === "and");
    const rest = belowHundred(words.slice(length + joiner));
    if (rest) [group, length] = [group + rest.value, length + joiner + rest.length];
  }
  return { value: total + group, length };
}

/** The number that the words begin with, in English. `numeral` is the first word's value, if it is in digits. */
export function speltNumber(words: readonly string[], numeral?: number): Spelt | null {
  const [first = "", second = ""] = words;
  if (first === "half" || first === "quarter") return { value: 1 / (PARTS.get(first) ?? 1), length: 1 };
  if (first === "a" && PARTS.has(second) && words.length === 2)
    return { value: 1 / (PARTS.get(second) ?? 1), length: 2 };
  if (numeral !== undefined)
    return SCALES.has(second) ? wholeNumber(words, { value: numeral, length: 1 }) : null;
  const start = belowHundred(words) ?? (SCALES.has(first) ? { value: 0, length: 0 } : null);
  if (!start || ORDINALS.has(first)) return start;
  const { value, length } = wholeNumber(words, start);
  const [next = "", ...after] = words.slice(length);
  const part = value < 20 && PARTS.get(next.replace(/s$/, ""));
  if (part) return { value: value / part, length: length + 1 };
  if (next === "and" && after.join(" ").startsWith("a half"))
    return { value: value + 0.5, length: length + 3 };
  const decimals = after.map((word) => CARDINALS.get(word) ?? 10);
  if (next === "point" && after.length > 0 && decimals.every((digit) => digit < 10))
    return { value: Number(`${value}.${decimals.join("")}`), length: words.length };
  const year = value > 9 && value <= 20 ? belowHundred([next, ...after]) : null;
  return year && year.value > 9
    ? { value: value * 100 + year.value, length: length + year.length }
    : { value, length };
}
