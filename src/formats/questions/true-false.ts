import { plainWord } from "./text.ts";

const PAIRS = [
  ["true", "false"],
  ["wahr", "falsch"],
  ["richtig", "falsch"],
  ["vrai", "faux"],
  ["verdadero", "falso"],
  ["vero", "falso"],
  ["verdadeiro", "falso"],
  ["waar", "onwaar"],
  ["yes", "no"],
  ["ja", "nein"],
  ["oui", "non"],
  ["sí", "no"],
] as const;

const LONGEST_WORD_CHARS = 12;

// Reversed, so that a word in two pairs keeps the partner of its first.
const OPPOSITES = new Map<string, string>(
  PAIRS.toReversed().flatMap(([yes, no]) => [
    [yes, no],
    [no, yes],
  ]),
);

/** The other choice of a true-or-false question, in the same language and letter case. */
export function oppositeOf(answer: string): string | undefined {
  if (answer.length > LONGEST_WORD_CHARS) return undefined;
  const opposite = OPPOSITES.get(answer.toLowerCase().replace(/\.$/, ""));
  if (opposite === undefined || answer === answer.toLowerCase()) return opposite;
  if (answer === answer.toUpperCase()) return opposite.toUpperCase();
  return opposite.charAt(0).toUpperCase() + opposite.slice(1);
}

/** "True" for T and "False" for F. */
export function spelledOut(initial: string): string | undefined {
  if (initial.length !== 1) return undefined;
  return { t: "True", f: "False" }[plainWord(initial)];
}
