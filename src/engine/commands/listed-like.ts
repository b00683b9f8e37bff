import { hasMaths } from "../../../machines/rules/maths.ts";

/** They stay small inside a name or a title. */
const JOINING_WORDS = new Set(
  "a an and of the in on to da de del la le du des von van der und y et".split(" "),
);
/** Longer than this, a word in capitals was typed with Caps Lock on. */
const LONGEST_INITIALS = 4;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const isLower = (text: string): boolean => text === text.toLowerCase();
const isUpper = (text: string): boolean => text === text.toUpperCase();
const mainWords = (text: string): string[] => text.split(" ").filter((word) => !JOINING_WORDS.has(word));

function casedLike(typed: string, listed: readonly string[]): string {
  const cased = listed.filter((text) => /^\p{Cased}/u.test(text));
  if (cased.length === 0) return typed;
  if (cased.every(isUpper)) return typed.toUpperCase();
  const text = isUpper(typed) && typed.length > LONGEST_INITIALS ? typed.toLowerCase() : typed;
  // A phone's keyboard gives the first letter a capital by itself.
  if (cased.every(isLower)) return isLower(text.slice(1)) ? text.toLowerCase() : text;
  if (cased.some((choice) => /^\p{Ll}/u.test(choice))) return text;
  const areTitles = cased.flatMap(mainWords).every((word) => !/^\p{Ll}/u.test(word));
  const takesACapital = (word: string, index: number): boolean =>
    isLower(word) && (index === 0 || (areTitles && !JOINING_WORDS.has(word)));
  return text
    .split(" ")
    .map((word, index) => (takesACapital(word, index) ? capitalised(word) : word))
    .join(" ");
}

/** Typed arithmetic as a formula. Null for words, and for anything that TeX would read in another way. */
function asFormula(typed: string): string | null {
  if (!/^[\p{L}\d\s.,+\-−*×÷/=<>≤≥^√()%°²³]+$/u.test(typed) || /\p{L}{3}|\^\s*$|\^.?\^/u.test(typed))
    return null;
  const tex = typed
    .replace(/\^(-?\d+)/g, "^{$1}")
    .replace(/(?<![\p{L}\d.)/}])([\p{L}\d.]+) ?\/ ?([\p{L}\d.]+)(?![\p{L}\d.(/^])/gu, "\\frac{$1}{$2}")
    .replace(/√([\d.]+|\p{L})/gu, "\\sqrt{$1}")
    .replaceAll("*", "\\times ")
    .replaceAll("%", "\\%");
  return `\\(${tex}\\)`;
}

/** Typed words with the capitals and the last stop of the listed answers, so that their look gives no verdict away. */
export function listedLike(typed: string, listed: readonly string[]): string {
  const formula = listed.every(hasMaths) && asFormula(typed);
  if (formula) return formula;
  const bare = typed.replace(/(?<=[\p{L}\d]{3})[.!?]+$/u, "");
  const stop = bare !== "" && !bare.endsWith(".") && listed.every((text) => text.endsWith(".")) ? "." : "";
  return casedLike(bare, listed) + stop;
}
