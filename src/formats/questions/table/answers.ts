import { type ColumnRole, columnLetter } from "../../../protocol/columns.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { quoted, shareOf } from "../text.ts";
import { oppositeInitials, oppositeOf, spelledOut } from "../true-false.ts";
import { type Answers, parted, readAnswerKey } from "./answer-key.ts";
import { cellsReader, unstarred, withoutLetters } from "./choices.ts";
import { type Column, columnName, columnsWith } from "./layout.ts";
import { cellAt, filledIn, isNumber, type Row } from "./rows.ts";

/** Quizizz has this beside "Correct Answer", which is then always a number. */
const QUIZIZZ_HEADING = /^(time in seconds|question type)$/i;

/** What was read and assumed, or why the columns cannot be read at all, and which role a column may better have. */
export type Found<T> =
  | (T & { readonly notes: Phrase[] })
  | { readonly fault: Phrase; readonly likelier?: { readonly index: number; readonly role: ColumnRole } };

export interface Source {
  /** The user has said what each column holds. */
  readonly pointed: boolean;
  /** A program wrote the rows, so its numbers may as well count from 0 as from 1. */
  readonly byProgram?: boolean;
}

type Reader = Found<{ read(row: Row): Answers }>;

/** Reads a row's right and wrong answers, whichever way the sample shows that the table tells them apart. */
export function answersReader(
  sample: readonly Row[],
  columns: readonly Column[],
  { pointed, byProgram }: Source,
): Reader {
  const keys = columnsWith(columns, "answer", "position", "index");
  const readWrong = cellsReader(columnsWith(columns, "wrong"), sample);
  const readChoices = cellsReader(columnsWith(columns, "choice"), sample);
  const choicesOf = (row: Row) => withoutLetters(readChoices(row));
  if (keys.length === 0) return starredAnswers(sample, choicesOf);

  const lone = sample.filter((row) => ![...choicesOf(row), ...readWrong(row)].some(Boolean));
  const opposites = oppositeInitials(keys.flatMap(({ index }) => filledIn(lone, index)));
  const plainAnswers = (keyColumns: readonly Column[]) => {
    const initials = keyColumns.every(({ index }) => filledIn(sample, index).every(spelledOut));
    return (row: Row): Answers => {
      const wrong = [...choicesOf(row), ...readWrong(row)].filter(Boolean);
      const right = keyColumns.map(({ index }) => cellAt(row, index));
      if (wrong.length > 0) return { right, wrong };
      if (initials) return { right: right.map((cell) => spelledOut(cell) ?? ""), wrong };
      return { right, wrong: right.flatMap((cell) => opposites.get(cell) ?? []) };
    };
  };
  if (!sample.some((row) => choicesOf(row).some(Boolean))) {
    const plain = keys.filter(({ weak }) => !weak);
    return { read: plainAnswers(plain.length > 0 ? plain : keys.slice(0, 1)), notes: [] };
  }

  const isQuizizz =
    columns.some(({ name }) => name === "Option 1") && columns.some(({ name }) => QUIZIZZ_HEADING.test(name));
  const keyedBy = ({ index }: Column, row: Row) => ({ key: cellAt(row, index), choices: choicesOf(row) });
  const { key, reading } = keys
    .map((key) => {
      const keyed = sample.map((row) => keyedBy(key, row));
      const lean = key.role === "position" || key.role === "index" ? key.role : pointed ? "text" : "neither";
      const reading = readAnswerKey(keyed, lean);
      const settled =
        reading.undecided !== undefined && isQuizizz ? readAnswerKey(keyed, "position") : reading;
      return { key, reading: settled };
    })
    .reduce((best, next) => (next.reading.fit > best.reading.fit ? next : best));
  const twoWays = sample[reading.undecided ?? -1];
  if (twoWays)
    return {
      fault: (words) => words.ambiguity.textOrPosition(twoWays.line, quoted(cellAt(twoWays, key.index))),
    };

  const readPlain = plainAnswers([key]);
  const seldomNamed = reading.textFit < 0.2 && key.role === "answer";
  // Among sums, a right answer that is missing from the choices passes for a position whenever it is small.
  const sums =
    seldomNamed && reading.fit < 0.9 && shareOf(sample.flatMap(readChoices).filter(Boolean), isNumber) > 0.8;
  if (sums && reading.fit >= 0.5 && !pointed)
    return { fault: (words) => words.ambiguity.answerOrNumber(columnLetter(key.index)) };
  if (sums || (seldomNamed && reading.fit < 0.5)) {
    const cells = filledIn(sample, key.index);
    if (
      keys.length > 1 ||
      (!pointed && shareOf(cells, (cell) => /^([a-h]{1,4}|\d)$/i.test(cell) && !sums) > 0.5)
    ) {
      return { fault: (words) => words.ambiguity.keyNamesNothing(columnName(words, key)) };
    }
    return { read: readPlain, notes: [(words) => words.note.choicesAreWrong(columnName(words, key))] };
  }
  // So may those of a table that heads a choice "Option 0".
  const mayCountFromZero = byProgram || columnsWith(columns, "choice").some(({ label }) => label === 0);
  const eitherBase = mayCountFromZero && !pointed ? sample[reading.eitherBase ?? -1] : undefined;
  if (eitherBase) {
    const number = Number.parseInt(cellAt(eitherBase, key.index), 10);
    const choice = (index: number) => quoted(choicesOf(eitherBase)[index] ?? "");
    return {
      fault: (words) =>
        words.ambiguity.zeroOrOne(eitherBase.line, number, choice(number), choice(number - 1)),
      likelier: { index: key.index, role: "index" },
    };
  }

  const read = (row: Row) => {
    const keyed = keyedBy(key, row);
    const standsAlone =
      !keyed.choices.some(Boolean) &&
      (oppositeOf(keyed.key) !== undefined || opposites.has(keyed.key) || !/^([a-h]|\d)?$/i.test(keyed.key));
    return standsAlone ? readPlain(row) : parted(keyed.choices, reading.verdict(keyed));
  };
  const fromZero: Phrase = (words) => words.note.countsFromZero(columnName(words, key));
  return { read, notes: reading.countsFromZero && key.role !== "index" ? [fromZero] : [] };
}

function starredAnswers(sample: readonly Row[], choicesOf: (row: Row) => string[]): Reader {
  if (shareOf(sample, (row) => choicesOf(row).some(unstarred)) < 0.5)
    return { fault: (words) => words.ambiguity.noKey };
  const read = (row: Row) => ({
    right: choicesOf(row).flatMap((choice) => unstarred(choice) ?? []),
    wrong: choicesOf(row).filter((choice) => unstarred(choice) === undefined),
  });
  return { read, notes: [(words) => words.note.starred] };
}
