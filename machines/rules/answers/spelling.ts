import { type Token, textOf } from "./tokens.ts";
import { LOOKALIKES } from "./vocabulary.ts";

/** The distance between two answers that are not the same one. */
export const FAR = Number.POSITIVE_INFINITY;

/** In other scripts one character is a syllable or a word. */
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+$/u;

const PLURALS: readonly (readonly [singular: RegExp, plural: string])[] = [
  [/(?<=..[^s])$/, "s"],
  [/(?<=.(?:[sxzo]|[cs]h))$/, "es"],
  [/y$/, "ies"],
  [/fe?$/, "ves"],
  [/(?<=...)us$/, "i"],
  [/(?<=....)(?:um|(?<=ri|en)on)$/, "a"],
  [/(?<=...)a$/, "ae"],
  [/man$/, "men"],
  [/(?<=child)$/, "ren"],
  [/^person$/, "people"],
  [/(?<=...)is$/, "es"],
  [/(?<=...)[ei]x$/, "ices"],
  [/(?<=^[ml])ouse$/, "ice"],
  [/oo(?=se$|th$|t$)/, "ee"],
];

function isPluralOf(plural: string, singular: string): boolean {
  return PLURALS.some(
    ([ending, other]) => ending.test(singular) && singular.replace(ending, other) === plural,
  );
}

/** The same for spellings that sound alike: doubled letters, a silent "h", "ph" and "f", "-ise" and "-ize". */
function bySound(word: string): string {
  return word
    .replaceAll("ph", "f")
    .replace(/(?<=[dg])h/g, "")
    .replace(/(?<=...i)z(?=e|ation)/, "s")
    .replace(/(?<=sk)y$/, "i")
    .replace(/(.)\1/g, "$1");
}

/**
 * Two neighbours swapped, or one letter missing or extra. Never a changed letter, nor the first: those part
 * Iceland from Ireland, and latitude from altitude. A last letter more is often another word too, as in silicone.
 */
function isOneSlip(given: string, wanted: string): boolean {
  const place = [...`${wanted} `].findIndex((letter, index) => letter !== given[index]);
  const [rest, wantedRest] = [given.slice(place), wanted.slice(place)];
  if (place < 1) return false;
  if (rest === `${wantedRest[1]}${wantedRest[0]}${wantedRest.slice(2)}`) return wanted.length >= 4;
  if (rest === wantedRest.slice(1)) return wanted.length >= (rest === "" ? 7 : 5);
  return rest.slice(1) === wantedRest && wanted.length >= (wantedRest === "" ? 9 : 5);
}

function isMisspelling(given: string, wanted: string): boolean {
  if (!ALPHABETIC.test(given + wanted) || (LOOKALIKES.has(given) && LOOKALIKES.has(wanted))) return false;
  if (isPluralOf(given, wanted) || isPluralOf(wanted, given) || isOneSlip(given, wanted)) return true;
  return Math.min(given.length, wanted.length) >= 4 && bySound(given) === bySound(wanted);
}

/** Whether a typed word may be taken for another. */
export type MayBeASlip = (word: string) => boolean;

export function wordSlips(given: Token, wanted: Token, mayBeASlip: MayBeASlip): number {
  if (given.value !== undefined && wanted.value !== undefined) return given.value === wanted.value ? 0 : FAR;
  if (given.text === wanted.text) return 0;
  const isLoose = given.kind === "word" && !wanted.isCode && mayBeASlip(given.text);
  return isLoose && isMisspelling(given.text, wanted.text) ? 1 : FAR;
}

/** How many words are misspelt. Each has its own allowance, so a long answer does not make North a slip for South. */
export function slips(given: readonly Token[], wanted: readonly Token[], mayBeASlip: MayBeASlip): number {
  if (given.length === 0 || wanted.length === 0) return FAR;
  if (given.length === wanted.length)
    return given.reduce((sum, token, index) => sum + wordSlips(token, wanted[index] ?? token, mayBeASlip), 0);
  const digits = (tokens: readonly Token[]): string => textOf(tokens.filter(({ text }) => /\d/.test(text)));
  const [joined, wantedJoined] = [textOf(given, ""), textOf(wanted, "")];
  if (digits(given) !== digits(wanted)) return FAR;
  if (joined === wantedJoined) return 0;
  if (joined.length > 3 && `${joined}s` === wantedJoined && mayBeASlip(joined)) return 1;
  const endsInWords = [given, wanted].every((tokens) => /^\p{L}{3}/u.test(textOf(tokens.slice(-1))));
  const isPlain = [...given, ...wanted].every(({ text, value }) => text.length > 1 && value === undefined);
  const endAlike = joined.replace(/s$/, "").at(-1) === wantedJoined.replace(/s$/, "").at(-1);
  return endsInWords && isPlain && endAlike && mayBeASlip(joined) && isMisspelling(joined, wantedJoined)
    ? 1
    : FAR;
}

/** The fewest letters to add, drop or change to make one text the other. */
export function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [line, letter] of from.split("").entries()) {
    let [diagonal, left] = [line, line + 1];
    row = row.map((above, index) => {
      if (index > 0) left = Math.min(above + 1, left + 1, diagonal + Number(letter !== to[index - 1]));
      diagonal = above;
      return left;
    });
  }
  return row.at(-1) ?? 0;
}
