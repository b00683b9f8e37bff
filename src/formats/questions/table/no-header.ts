import { choiceKey } from "../../../../machines/rules/question.ts";
import { columnLetter } from "../../../protocol/columns.ts";
import type { Words } from "../../../words/catalogues.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { shareOf } from "../text.ts";
import { oppositeOf, spelledOut } from "../true-false.ts";
import { positionsIn } from "./answer-key.ts";
import { listsChoices } from "./choices.ts";
import { type Column, columnsWith, type Layout, mediaRoleOf, plainColumns } from "./layout.ts";
import { asks, cellAt, filledCount, filledIn, hasStrayQuotes, isNumber, type Row } from "./rows.ts";

const MOST = 0.8;
/** With fewer rows, a column of small numbers or repeated words may be chance. */
const ROWS_TO_TRUST = 6;
/** Of columns, tried as a list of choices and its key. A table that has such a list is narrow. */
const MAX_PAIRS = 36;

/** Works a layout out from the cells alone, and says what it came to. */
export function layoutFromCells(sample: readonly Row[]): Layout {
  const columns = plainColumns(sample);
  const cells = columns.map(({ index }) => filledIn(sample, index));
  const share = ({ index }: Column, passes: (cell: string) => boolean) => shareOf(cells[index] ?? [], passes);
  const used = columns.filter(({ index }) => cells[index]?.[0] !== undefined);
  // Where every answer is the name of a file, the questions are about files.
  const named = used.filter((column) => mediaRoleOf(column, sample));
  if (used.length - named.length > 1)
    for (const column of named) column.role = mediaRoleOf(column, sample) ?? "unused";
  const filled = used.filter(({ role }) => role === "unused");
  const varied = filled.filter((column) => !isLabel(column, [], sample));
  const question = questionColumn(filled.length > 2 && varied.length > 0 ? varied : filled, share);
  if (!question) return { columns, notes: [] };
  question.role = "question";

  const before = filled.filter(({ index }) => index < question.index);
  let after = filled.filter(({ index }) => index > question.index);
  const questionIsLast = after.length === 0;
  if (questionIsLast) after = before;
  else {
    const category = before.find((column) => share(column, (cell) => /\p{L}{3}/u.test(cell)) > MOST);
    if (category && !findKey([category], [category, ...after], sample)) category.role = "category";
  }

  const [list, listKey] =
    after
      .flatMap((column) => after.map((other) => [column, other] as const))
      .slice(0, MAX_PAIRS)
      .find(([column, other]) => column !== other && listsChoices(column, other, sample)) ?? [];
  if (list && listKey) {
    Object.assign(list, { role: "choice", plural: true });
    listKey.role = "answer";
    return { columns, notes: [(words) => describe(words, columns)] };
  }

  // A number before the question is its level or its own number, and no key.
  const leading = before.filter((column) => column.role === "unused" && share(column, isNumber) < MOST);
  const key = findKey([...after.toReversed(), ...leading], after, sample);
  // What follows a key that closes the choices is an explanation or a time limit.
  const closed = key && after.indexOf(key) > 1 ? after.slice(0, after.indexOf(key)) : after;
  const answers = closed.filter((column) => column !== key);
  // Points, seconds and levels: numbers all the way down, after answers that are words.
  const hasWords = answers.some((column) => share(column, isNumber) < 0.5);
  const lastWordy = answers.findLastIndex((column) => share(column, isNumber) < 1);
  const kept = answers.filter(
    (column, place) =>
      !hasWords || share(column, isNumber) < 1 || (place < lastWordy && sample.length < ROWS_TO_TRUST),
  );
  const last = kept.at(-1);
  if (last && kept.length > 2 && isLabel(last, kept, sample)) {
    if (columnsWith(columns, "category").length === 0) last.role = "category";
    kept.pop();
  }
  // Sentences after an answer that is none explain it, or use it in an example.
  const isSentence = (cell: string) => /\p{L} .*\p{L}[.!]$/u.test(cell);
  const [first, final] = [kept[0], kept.at(-1)];
  if (!key && first && final && share(final, isSentence) >= MOST && share(first, isSentence) < 1 - MOST)
    kept.pop();
  for (const [place, column] of kept.entries())
    column.role = key ? "choice" : place === 0 ? "answer" : "wrong";
  if (key) key.role = "answer";

  const doubt = doubtAbout({ question, key, answers, kept, questionIsLast }, sample);
  return {
    columns,
    notes: [(words) => describe(words, columns)],
    doubt: doubt && ((words) => words.ambiguity.noHeader(doubt(words))),
  };
}

interface Guess {
  readonly question: Column;
  readonly key: Column | undefined;
  /** The columns that could hold answers, and those of them that were taken to. */
  readonly answers: readonly Column[];
  readonly kept: readonly Column[];
  readonly questionIsLast: boolean;
}

function doubtAbout(
  { question, key, answers, kept, questionIsLast }: Guess,
  sample: readonly Row[],
): Phrase | undefined {
  const share = ({ index }: Column, passes: (cell: string) => boolean) =>
    shareOf(filledIn(sample, index), passes);
  const [first] = kept;
  const fullRows = sample.filter((row) => filledCount(row) > 1);
  const isWhole = (row: Row) =>
    cellAt(row, question.index) !== "" && cellAt(row, (key ?? first)?.index) !== "";
  if (fullRows.length >= ROWS_TO_TRUST && shareOf(fullRows, isWhole) < 0.5)
    return (words) => words.ambiguity.unevenRows;
  if (shareOf(fullRows, hasStrayQuotes) > 0.5) return (words) => words.ambiguity.strayQuotes;
  if (answers.length > 1 && answers.some((column) => share(column, asks) >= 0.5))
    return (words) => words.ambiguity.questionsAllOver;
  if (key) {
    const allAre = (passes: (cell: string) => boolean) =>
      [key, ...answers].every((column) => share(column, passes) === 1);
    const alike = allAre(isNumber) || allAre((cell) => cell.length === 1);
    if (!alike || sample.length >= ROWS_TO_TRUST) return undefined;
    return (words) => words.ambiguity.answerOrNumber(columnLetter(key.index));
  }
  if (!first) return undefined;
  const isList = (cell: string) => cell.split(/[|;]/).length > 2 || /\bA[.)].*\bB[.)]/is.test(cell);
  if (share(first, isList) >= MOST) return (words) => words.ambiguity.noRightColumn;
  if (answers.length === 1) return undefined;
  // A column of letters among words is a key that fits too few rows to be trusted.
  const lettered = kept.filter((column) => share(column, (cell) => /^[A-F]$/.test(cell)) > 0.5).length;
  const rightComesFirst =
    !questionIsLast && first === answers[0] && !isLabel(first, kept, sample) && lettered !== 1;
  return rightComesFirst ? undefined : (words) => words.ambiguity.noRightColumn;
}

function questionColumn(
  filled: readonly Column[],
  share: (column: Column, passes: (cell: string) => boolean) => number,
): Column | undefined {
  const asking = filled.find((column) => share(column, asks) >= 0.5);
  if (asking || filled.length <= 2) return asking ?? filled[0];
  const sentences = filled.find((column) => share(column, (cell) => cell.split(" ", 4).length > 3) >= MOST);
  const words = filled.filter((column) => share(column, isNumber) < 1);
  // In a numbered list of terms, the definitions are the sentences but the terms are the questions.
  const isTermList = words.length === 2 && sentences === words[1];
  return (isTermList ? undefined : sentences) ?? words[0] ?? filled[0];
}

/** The column that names one of the others, by its letter, its number or its text. */
function findKey(
  candidates: readonly Column[],
  answers: readonly Column[],
  sample: readonly Row[],
): Column | undefined {
  const mostly = (key: Column, names: (cell: string, others: string[]) => boolean) => {
    const others = answers.filter((column) => column !== key);
    const naming = (row: Row) =>
      cellAt(row, key.index) !== "" &&
      names(
        cellAt(row, key.index),
        others.map(({ index }) => cellAt(row, index)),
      );
    // A question to be typed has no choices for its key to name.
    const withChoices = sample.filter((row) => others.some(({ index }) => cellAt(row, index) !== ""));
    return others.length > 1 && shareOf(withChoices, naming) >= MOST;
  };
  const atAnEnd = candidates.filter((column) => !answers.slice(1, -1).includes(column));
  const repeats = (cell: string, others: string[]) =>
    others.some((other) => choiceKey(other) === choiceKey(cell));
  const points = (cell: string, others: string[]) =>
    positionsIn(cell)?.positions.every((position) => position <= others.length) ?? false;
  const ordered = [...atAnEnd, ...candidates];
  return ordered.find((key) => mostly(key, repeats)) ?? ordered.find((key) => mostly(key, points));
}

/** A few values over and over that appear in no other column, as categories do and answers do not. */
function isLabel(column: Column, answers: readonly Column[], sample: readonly Row[]): boolean {
  const cells = filledIn(sample, column.index);
  const values = new Set(cells);
  if (cells.length < ROWS_TO_TRUST || values.size * 2 > cells.length) return false;
  if (cells.some((cell) => oppositeOf(cell) ?? spelledOut(cell))) return false;
  const elsewhere = new Set(
    answers.flatMap((other) => (other === column ? [] : filledIn(sample, other.index))),
  );
  return shareOf([...values], (value) => elsewhere.has(value)) < 1 - MOST;
}

function describe(words: Words, columns: readonly Column[]): string {
  const parts = (["question", "answer", "choice", "wrong", "category", "picture", "audio"] as const).flatMap(
    (role) => {
      const letters = columnsWith(columns, role).map(({ index }) => columnLetter(index));
      return letters.length > 0 ? [words.note.readAs[role](letters.join(", "))] : [];
    },
  );
  return words.note.noHeader(parts);
}
