import { shareOf } from "../text.ts";
import { type Column, columnsWith } from "./layout.ts";
import { asks, cellAt, filledIn, isNumber, type Row, widthOf } from "./rows.ts";

const MOST = 0.6;

const kindOf = (cell: string) => (isNumber(cell) ? "number" : /^[a-h]$/i.test(cell) ? "letter" : cell);
const endsASentence = (text: string) => /[?？.:!]$/.test(text);

/** As 1,000 does in a row with no quotes. */
function splitsANumber({ cells }: Row): boolean {
  return cells.some(
    (cell, index) => /^0\d\d$/.test(cell) && /(^|\D)[1-9]\d{0,2}$/.test(cells[index - 1] ?? ""),
  );
}

/**
 * A separator too few pulls a row's later cells to the left, and one too many pushes them right. Either may leave
 * a wrong answer where the right one should be. A row that merely ends early is neither.
 */
export function shiftFinder(
  columns: readonly Column[],
  sample: readonly Row[],
  wasSplit: boolean,
): (row: Row) => boolean {
  const [question] = columnsWith(columns, "question");
  const width = widthOf(sample);
  const usualWidth = Array.from({ length: width }, (_, less) => width - less).find(
    (filled) => shareOf(sample, (row) => cellAt(row, filled - 1) !== "") >= 0.5,
  );
  if (!question || usualWidth === undefined) return () => false;
  const whole = sample.filter((row) => cellAt(row, usualWidth - 1) !== "");
  const kindsIn = (column: number) => new Set(filledIn(whole, column).map(kindOf));
  const [inLast, inLastButOne] = [kindsIn(usualWidth - 1), kindsIn(usualWidth - 2)];
  const endsInAnswers = ["wrong", "choice", "accepted"].includes(columns[usualWidth - 1]?.role ?? "");
  const near = (row: Row, offset: number) => cellAt(row, question.index + offset);
  const mostAsk = shareOf(sample, (row) => asks(near(row, 0))) >= 0.5;
  const answersAsk = shareOf(sample, (row) => asks(near(row, 1))) >= MOST;
  const isLongerOnLeft = (row: Row) => near(row, -1).length > near(row, 0).length;
  const mostAreLongerOnLeft = shareOf(whole, isLongerOnLeft) > 1 - MOST;
  const [answer] = columnsWith(columns, "answer");
  const wrongComesFirst = columnsWith(columns, "wrong").some(({ index }) => index < (answer?.index ?? 0));

  const hasQuestionOnRight = (row: Row) =>
    mostAsk && !answersAsk && near(row, 0) !== "" && !endsASentence(near(row, 0)) && asks(near(row, 1));
  const hasQuestionOnLeft = (row: Row) =>
    !mostAreLongerOnLeft && isLongerOnLeft(row) && !endsASentence(near(row, 0));
  const hasAnswerInQuestion = (row: Row) => mostAsk && /\p{L}\?[\p{L}\d][^?]*$|？[^？]+$/u.test(near(row, 0));
  /** Nothing tells which cell is missing, and if it is a wrong answer, the right one has taken its place. */
  const mayLackAWrongAnswer = (row: Row) =>
    wasSplit && wrongComesFirst && row.cells.length < usualWidth && cellAt(row, answer?.index) !== "";
  const endsInLastColumnsKind = (row: Row, filled: number) => {
    const last = kindOf(cellAt(row, filled - 1));
    if (endsInAnswers || filled !== usualWidth - 1 || !inLast.has(last)) return false;
    return !inLastButOne.has(last) || row.cells.length < usualWidth;
  };

  return (row) => {
    const filled = widthOf([row]);
    if (hasQuestionOnRight(row)) return true;
    if (filled >= usualWidth) return wasSplit && filled > usualWidth && splitsANumber(row);
    if (filled <= question.index + 1) return false;
    return (
      hasQuestionOnLeft(row) ||
      hasAnswerInQuestion(row) ||
      mayLackAWrongAnswer(row) ||
      endsInLastColumnsKind(row, filled)
    );
  };
}
