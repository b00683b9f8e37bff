import { columnLetter } from "../../../protocol/columns.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { quoted, shareOf } from "../text.ts";
import { oppositeOf, spelledOut } from "../true-false.ts";
import { type Answers, parted, readAnswerKey } from "./answer-key.ts";
import { cellsReader, unstarred, withoutLetters } from "./choices.ts";
import { type Column, columnName, columnsWith } from "./layout.ts";
import { cellAt, filledIn, isNumber, type Row, sampleOf } from "./rows.ts";

/** Quizizz has this beside "Correct Answer", which is then always a number. */
const QUIZIZZ_HEADING = /^(time in seconds|question type)$/i;

/** What was read and assumed, or why the columns cannot be read at all. */
export type Found<T> = (T & { readonly notes: Phrase[] }) | { readonly fault: Phrase };

/** Each row's right and wrong answers, whichever way the table tells them apart. */
export function readAnswers(
  rows: readonly Row[],
  columns: readonly Column[],
  pointed: boolean,
): Found<{ answers: Answers[] }> {
  const sample = sampleOf(rows);
  const keys = columnsWith(columns, "answer", "position");
  const choiceColumns = columnsWith(columns, "choice");
  const readWrong = cellsReader(columnsWith(columns, "wrong"), sample);
  const readChoices = cellsReader(choiceColumns, sample);
  const choices = rows.map((row) => withoutLetters(readChoices(row)));
  if (keys.length === 0) return starredAnswers(choices);

  const plainAnswers = (keyColumns: readonly Column[]) => {
    const initials = keyColumns.every(({ index }) => filledIn(sample, index).every(spelledOut));
    return (row: Row, others: readonly string[]): Answers => {
      const wrong = [...others, ...readWrong(row)].filter(Boolean);
      const right = keyColumns.map(({ index }) => cellAt(row, index));
      return {
        right: initials && wrong.length === 0 ? right.map((cell) => spelledOut(cell) ?? "") : right,
        wrong,
      };
    };
  };
  if (!choices.some((ofRow) => ofRow.some(Boolean))) {
    const plain = keys.filter(({ weak }) => !weak);
    const read = plainAnswers(plain.length > 0 ? plain : keys.slice(0, 1));
    return { answers: rows.map((row) => read(row, [])), notes: [] };
  }

  const isQuizizz =
    columns.some(({ name }) => name === "Option 1") && columns.some(({ name }) => QUIZIZZ_HEADING.test(name));
  const { key, reading } = keys
    .map((key) => {
      const keyed = rows.map((row, index) => ({
        key: cellAt(row, key.index),
        choices: choices[index] ?? [],
      }));
      const reading = readAnswerKey(
        keyed,
        key.role === "position" ? "position" : pointed ? "text" : "neither",
      );
      const settled =
        reading.undecided !== undefined && isQuizizz ? readAnswerKey(keyed, "position") : reading;
      return { key, reading: settled };
    })
    .reduce((best, next) => (next.reading.fit > best.reading.fit ? next : best));
  const twoWays = rows[reading.undecided ?? -1];
  if (twoWays) {
    const cell = quoted(cellAt(twoWays, key.index));
    return {
      fault: (words) => words.ambiguity.textOrPosition(twoWays.line, cell),
    };
  }

  const read = plainAnswers([key]);
  const seldomNamed = reading.textFit < 0.2 && key.role === "answer";
  // Among sums, a right answer that is missing from the choices passes for a position whenever it is small.
  const sums =
    seldomNamed && reading.fit < 0.9 && shareOf(sample.flatMap(readChoices).filter(Boolean), isNumber) > 0.8;
  if (sums && reading.fit >= 0.5 && !pointed)
    return { fault: (words) => words.ambiguity.answerOrNumber(columnLetter(key.index)) };
  if (sums || (seldomNamed && reading.fit < 0.5)) {
    const cells = filledIn(sample, key.index);
    if (keys.length > 1 || (!pointed && shareOf(cells, (cell) => /^[a-h]{1,4}$/i.test(cell)) > 0.5)) {
      return { fault: (words) => words.ambiguity.keyNamesNothing(columnName(words, key)) };
    }
    const note: Phrase = (words) => words.note.choicesAreWrong(columnName(words, key));
    return { answers: rows.map((row, index) => read(row, choices[index] ?? [])), notes: [note] };
  }
  const answers = rows.map((row, index) => {
    const ofRow = choices[index] ?? [];
    const cell = cellAt(row, key.index);
    const standsAlone =
      !ofRow.some(Boolean) && (oppositeOf(cell) !== undefined || !/^([a-h]|\d)?$/i.test(cell));
    return standsAlone ? read(row, []) : parted(ofRow, reading.verdicts[index]);
  });
  const fromZero: Phrase = (words) => words.note.countsFromZero(columnName(words, key));
  return { answers, notes: reading.countsFromZero ? [fromZero] : [] };
}

function starredAnswers(choices: readonly string[][]): Found<{ answers: Answers[] }> {
  if (shareOf(choices, (ofRow) => ofRow.some(unstarred)) < 0.5) {
    return { fault: (words) => words.ambiguity.noKey };
  }
  const answers = choices.map((ofRow) => ({
    right: ofRow.flatMap((choice) => unstarred(choice) ?? []),
    wrong: ofRow.filter((choice) => unstarred(choice) === undefined),
  }));
  return { answers, notes: [(words) => words.note.starred] };
}
