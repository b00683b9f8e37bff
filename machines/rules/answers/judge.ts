import { plainText } from "../maths.ts";
import { choiceKey, type Question } from "../question.ts";
import { distance } from "./readings.ts";
import { type Setting, settingOf } from "./setting.ts";
import { editDistance, FAR } from "./spelling.ts";
import { type Token, textOf, tokensOf } from "./tokens.ts";
import { ASKS_FOR_A_PLACE, LEAD_IN, MINOR_WORDS, TAIL } from "./vocabulary.ts";

/** The question's own words may be left out, at the cost of the help that they give. */
export type Judged = Pick<Question, "answer"> & Partial<Pick<Question, "question" | "wrong" | "accepted">>;

/** No answer that is typed against the clock is longer, and the work grows with the square of the length. */
const LONGEST_LOOSE_ANSWER = 100;
/** More than any reading costs. */
const ASIDE_COST = 10_000;

/** A Roman numeral in brackets is no aside: it tells iron (II) from iron (III). */
const ASIDE = /(?<=^|\s)[([](?![IVX]+\))([\p{L}\d][^()[\]=+<>]*)[)\]](?=\s|$)/gu;
const OTHER_NAME = /^(?:or|also|accept|aka|a\.k\.a\.)\s+/i;
const SPELT_OUT: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue", Ä: "Ae", Ö: "Oe", Ü: "Ue" };

function typedForms(typed: string): string[] {
  const text = plainText(typed).trim().replace(/\s+/g, " ").replaceAll("’", "'");
  const ended = text.replace(TAIL, "");
  return [...new Set([text, text.replace(/[?!.]+$/, ""), ended, ended.replace(LEAD_IN, "")])];
}

function optionForms(option: string, { question }: Setting): string[] {
  const text = plainText(option).trim();
  const asAnAnswer = text.replace(/^(?:what|who|where) (?:is|are|was|were) (.+?)\??$/i, "$1");
  const otherNames = [...text.matchAll(ASIDE)].flatMap(([, aside = ""]) =>
    OTHER_NAME.test(aside) || [aside, withoutAsides(text)].some((part) => /^\p{Lu}{2,}$/u.test(part))
      ? [aside.replace(OTHER_NAME, "")]
      : [],
  );
  const eitherSide = /\p{L}{3} \/ \p{L}{3}/u.test(text) ? text.split(" / ") : [];
  const town = ASKS_FOR_A_PLACE.test(question) ? /^([^,]+), [^,]+$/.exec(text)?.slice(1) : null;
  const speltOut = text.replace(/[äöü]/gi, (letter) => SPELT_OUT[letter] ?? letter);
  return [...new Set([text, asAnAnswer, speltOut, ...otherNames, ...eitherSide, ...(town ?? [])])];
}

/** With no remark in brackets, and no "x =" before a value. */
function withoutAsides(text: string): string {
  const bare = /\p{L}{2}/u.test(text.replace(ASIDE, "")) ? text.replace(ASIDE, "") : text;
  return bare.replace(/^\p{L} ?= ?(?=[^=]+$)/u, "").trim();
}

function isASecondGuess(typed: string, option: string, { optionWords }: Setting): boolean {
  const own = tokensOf(option).map(({ text }) => text);
  const asides = [...typed.matchAll(ASIDE)].flatMap(([, aside = ""]) => tokensOf(aside));
  return asides.some(
    ({ text, value }) =>
      /^(?:or|not|no|maybe)$/.test(text) || value || (optionWords.has(text) && !own.includes(text)),
  );
}

/** An aside is dropped from one side only, so that "Mercury (planet)" is not "Mercury (element)". */
function distanceTo(typed: string, option: string, setting: Setting): number {
  if (typed.trim() === option) return -2;
  if (choiceKey(plainText(typed)) === choiceKey(plainText(option))) return -1;
  if (typed.length > LONGEST_LOOSE_ANSWER) return FAR;
  const distances = typedForms(typed).flatMap((given) =>
    optionForms(option, setting).flatMap((wanted) => [
      distance(given, wanted, setting),
      withoutAsides(wanted) === wanted ? FAR : ASIDE_COST + distance(given, withoutAsides(wanted), setting),
      withoutAsides(given) === given || isASecondGuess(given, wanted, setting)
        ? FAR
        : ASIDE_COST + distance(withoutAsides(given), wanted, setting),
    ]),
  );
  return Math.min(...distances);
}

/** The place of the one group of spellings that is nearest, or null. */
function nearest(typed: string, groups: readonly (readonly string[])[], question: string): number | null {
  const setting = settingOf(
    plainText(question),
    groups.map(([first = ""]) => plainText(first)),
  );
  const distances = groups.map((group) =>
    Math.min(...group.map((option) => distanceTo(typed, option, setting))),
  );
  const best = Math.min(...distances);
  return best < FAR && distances.indexOf(best) === distances.lastIndexOf(best)
    ? distances.indexOf(best)
    : null;
}

/** The place of the one option that typed text means, or null when it means none or could mean two. */
export function meantOption(typed: string, options: readonly string[], question = ""): number | null {
  return nearest(
    typed,
    options.map((option) => [option]),
    question,
  );
}

/** As `meantOption`, among the right answer, which is 0 in any of its accepted forms, and then the wrong ones. */
export function meantAnswer(
  typed: string,
  { question = "", answer, wrong = [], accepted = [] }: Judged,
): number | null {
  return nearest(typed, [[answer, ...accepted], ...wrong.map((text) => [text])], question);
}

/** Judges as a fair host would. What is in doubt is not right: see `isNearMiss`. */
export function isRightAnswer(typed: string, question: Judged): boolean {
  return meantAnswer(typed, question) === 0;
}

/** Two letters in every seven may differ, and three at most. */
function isAlike(one: string, other: string): boolean {
  return editDistance(one, other) <= Math.min(3, Math.floor(other.length / 3.5));
}

/** An answer that is none of the listed ones, but so like the right one that a person should decide. */
export function isNearMiss(typed: string, question: Judged): boolean {
  if (typed.length > LONGEST_LOOSE_ANSWER || meantAnswer(typed, question) !== null) return false;
  const given = tokensOf(typedForms(typed).at(-1) ?? "");
  const asked = tokensOf(question.question ?? "").map(({ text }) => text);
  return [question.answer, ...(question.accepted ?? [])].some((answer) => {
    const wanted = tokensOf(plainText(answer));
    const numbers = [given, wanted].map((tokens) => tokens.flatMap(({ value }) => value ?? []).join());
    if (numbers.every(Boolean)) return numbers[0] === numbers[1];
    const telling = (tokens: readonly Token[]): string[] => [
      textOf(tokens, ""),
      ...tokens
        .map(({ text }) => text)
        .filter((text) => text.length > 2 && !MINOR_WORDS.has(text) && !asked.includes(text)),
    ];
    return telling(given).some((one) => telling(wanted).some((other) => isAlike(one, other)));
  });
}
