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

/** Whether a choice is true or false, yes or no, and begins with this letter. */
export function hasInitial(choice: string, letter: string): boolean {
  return (
    letter.length === 1 && oppositeOf(choice) !== undefined && plainWord(choice)[0] === plainWord(letter)
  );
}

/**
 * Each initial's other choice, if these answers are all true or false. V may be verdadero or vrai, so the letters
 * stay as they are.
 */
export function oppositeInitials(answers: readonly string[]): ReadonlyMap<string, string> {
  const letters = answers.filter((answer) => !oppositeOf(answer)).map((answer) => answer.toUpperCase());
  const [yes = "", other] = new Set(letters.filter((letter) => letter !== "F"));
  const pairs: [string, string][] = [
    [yes, "F"],
    ["F", yes],
  ];
  return new Map(
    /^[TVWR]$/.test(yes) && !other
      ? pairs.flatMap(([one, two]) => [
          [one, two],
          [one.toLowerCase(), two.toLowerCase()],
        ])
      : [],
  );
}
