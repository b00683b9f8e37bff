export type Rows = readonly (readonly string[])[];

/** A number is a bullet unless it is part of a word, as in 7B. */
export const BULLET = /^(?:\(?\d+(?:\s*[.):-]\s*|\s+|(?=\p{Lu}\p{Ll}{2}))|[-–•·*◦▪☐]\s*)/u;
export const ADDRESS = /[<(]?[^\s<>(),;"]+@[^\s<>(),;"]+[>)]?/g;
export const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

/** "Lee, Ann" is called Ann Lee. */
export function asSpoken(name: string): string {
  const parts = name
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const suffixes = parts.filter((part) => SUFFIX.test(part));
  const [last = "", ...given] = parts.filter((part) => !SUFFIX.test(part));
  return [...given, last, ...suffixes].join(" ");
}

export function withoutClutter(cell: string): string {
  const name = cell
    .replace(ADDRESS, "")
    .replace(/["“”]|\*\*|^```\w*/g, "")
    .trim()
    .replace(BULLET, "");
  return /\p{L}/u.test(name) ? name.replace(/\s*\(?#?\d{3,}\)?$/, "") : "";
}
