import { choiceKey } from "../../../../machines/rules/question.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { plainWord, quoted, shareOf, tidy } from "../text.ts";
import { hasInitial } from "../true-false.ts";

/** A row's choices by position, with "" for an empty one, and the cell that says which is right. */
export interface KeyedRow {
  readonly key: string;
  readonly choices: readonly string[];
}

type Notation = "letter" | "number";

/** The indexes of the right choices, or why the key names none. */
type Verdict = { readonly right: readonly number[] } | { readonly reason: Phrase };

export type Answers =
  { readonly right: readonly string[]; readonly wrong: readonly string[] } | { readonly reason: Phrase };

export interface AnswerKey {
  verdict(row: KeyedRow): Verdict;
  /** The share of the rows with choices whose key names one. */
  readonly fit: number;
  /** The share whose key is the text of one. */
  readonly textFit: number;
  /** The first row that reads two ways, when nothing in the whole column settles which is meant. */
  readonly undecided?: number;
  readonly countsFromZero: boolean;
  /** The first row with a number for its key, when the column does not show whether those count from 0 or from 1. */
  readonly eitherBase?: number;
}

const MAX_KEY_CHARS = 60;
const CHOICE_WORD =
  /(?:option|optie|opt|answer|choice|antwort|reponse|choix|respuesta|opcion|risposta|opzione|resposta|opcao|alternativa|antwoord)[ _-]*/g;
/** How many times more rows must use one notation than the other to settle a row that fits both. */
const CLEAR_LEAD = 4;

/** Reads "2", "2.0", "b)", "Option B", "1,3", "AC" or "A and C" as positions counted from 1. */
export function positionsIn(key: string): { notation: Notation; positions: number[] } | undefined {
  if (key.length > MAX_KEY_CHARS) return undefined;
  if (/^\d$/.test(key)) return { notation: "number", positions: [Number(key)] };
  const runTogether = /^(?=..)A?B?C?D?E?F?$/.test(key);
  const parts = plainWord(runTogether ? [...key].join(",") : key)
    .replace(CHOICE_WORD, "")
    .replace(/(\d)\.0+(?!\d)/g, "$1")
    .split(/\b(?:and|und|et|y)\b|[\s,;|&+()[\].:]+/)
    .filter(Boolean);
  if (parts.length === 0) return undefined;
  if (parts.every((part) => /^\d$/.test(part))) return { notation: "number", positions: parts.map(Number) };
  if (!parts.every((part) => /^[a-h]$/.test(part))) return undefined;
  return {
    notation: "letter",
    positions: parts.map((letter) => letter.charCodeAt(0) - "a".charCodeAt(0) + 1),
  };
}

/** A row's answers, once a verdict has parted the right from the wrong. */
export function parted(choices: readonly string[], verdict: Verdict = { right: [] }): Answers {
  if ("reason" in verdict) return verdict;
  return {
    right: verdict.right.map((index) => choices[index] ?? ""),
    wrong: choices.filter((_, index) => !verdict.right.includes(index)),
  };
}

function byText({ key, choices }: KeyedRow): number[] | undefined {
  const find = (text: string) => {
    const exact = choices.indexOf(text);
    if (exact >= 0) return exact;
    const wanted = choiceKey(tidy(text));
    return choices.findIndex((choice) => choice !== "" && choiceKey(tidy(choice)) === wanted);
  };
  const whole = find(key);
  if (whole >= 0) return [whole];
  const respelled =
    /^[a-h][.):] +(.+)$/is.exec(key)?.[1] ?? choices.find((choice) => hasInitial(choice, key));
  const parts = respelled === undefined ? key.split(/[|;,]/, choices.length + 1) : [respelled];
  if (respelled === undefined && parts.length === 1) return undefined;
  const several = parts.map((part) => part.trim()).map((part) => (part === "" ? -1 : find(part)));
  return several.includes(-1) ? undefined : several;
}

/**
 * A key of "2" among the choices 1, 2, 4 and 8 may be the text or the position. One row cannot tell,
 * but the column's other rows usually can. `lean` decides when they do not.
 */
export function readAnswerKey(
  sample: readonly KeyedRow[],
  lean: "text" | "position" | "index" | "neither",
): AnswerKey {
  const read = (row: KeyedRow) => {
    const given = positionsIn(row.key);
    const skipText = row.key === "" || ((lean === "position" || lean === "index") && given !== undefined);
    return { row, given, text: skipText ? undefined : byText(row) };
  };
  const readings = sample.map(read);
  const numbered = readings.filter(({ given, text }) => given?.notation === "number" && !text);
  const hasZero = numbered.some(({ given }) => given?.positions.includes(0));
  const hasLast = numbered.some(({ given, row }) =>
    given?.positions.includes(row.choices.findLastIndex(Boolean) + 1),
  );
  const countsFromZero = lean === "index" || (hasZero && !hasLast);
  const resolve = ({ row, given, text }: ReturnType<typeof read>) => {
    const first = countsFromZero && given?.notation === "number" ? 0 : 1;
    const indexes = given?.positions.map((position) => position - first);
    const position = indexes?.every((index) => row.choices[index]) ? indexes : undefined;
    const isTwoWay = text !== undefined && position !== undefined && String(text) !== String(position);
    return { row, text, position, isTwoWay, notation: given?.notation ?? "number" };
  };

  const resolved = readings.map(resolve);
  const votes = { text: 0, letter: 0, number: 0 };
  for (const { text, position, notation } of resolved) {
    if (text && !position) votes.text++;
    if (position && !text) votes[notation]++;
  }
  const verdict = (row: KeyedRow): Verdict => {
    const { text, position, notation, isTwoWay } = resolve(read(row));
    const only = text ?? position;
    if (row.key === "") return { reason: (words) => words.skip.noRightAnswer };
    if (!only) return { reason: (words) => words.skip.notAChoice(quoted(row.key)) };
    if (!text || !position || !isTwoWay) return { right: only };
    if (votes[notation] > votes.text * CLEAR_LEAD) return { right: position };
    if (votes.text > votes[notation] * CLEAR_LEAD || lean === "text") return { right: text };
    return { reason: (words) => words.skip.textOrPosition(quoted(row.key)) };
  };
  const firstWhere = (test: (one: (typeof resolved)[number]) => unknown) =>
    resolved.some(test) ? resolved.findIndex(test) : undefined;
  const keyed = resolved.filter(({ row }) => row.key !== "" && row.choices.some(Boolean));
  return {
    verdict,
    fit: shareOf(keyed, ({ text, position }) => (text ?? position) !== undefined),
    textFit: shareOf(keyed, ({ text }) => text !== undefined),
    undecided: firstWhere(
      ({ isTwoWay, notation }) => isTwoWay && lean !== "text" && votes[notation] + votes.text === 0,
    ),
    countsFromZero,
    eitherBase: firstWhere(
      ({ row, text, position }) => hasZero === hasLast && position && !text && /^\d/.test(row.key),
    ),
  };
}
