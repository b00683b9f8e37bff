import { shareOf } from "../text.ts";
import { type Column, columnsWith } from "./layout.ts";
import { asks, cellAt, filledIn, isNumber, type Row, widthOf } from "./rows.ts";

const MOST = 0.6;

const kindOf = (cell: string) => (isNumber(cell) ? "number" : /^[a-h]$/i.test(cell) ? "letter" : cell);

/**
 * A separator too few pulls a row's later cells to the left, and one too many pushes them right. Either may leave
 * a wrong answer where the right one should be. A row that merely ends early is neither.
 */
export function shiftFinder(columns: readonly Column[], sample: readonly Row[]): (row: Row) => boolean {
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
  const mostAsk = shareOf(sample, (row) => asks(cellAt(row, question.index))) >= 0.5;
  const answersAsk = shareOf(sample, (row) => asks(cellAt(row, question.index + 1))) >= MOST;

  return (row) => {
    const text = cellAt(row, question.index);
    const filled = widthOf([row]);
    if (
      mostAsk &&
      !answersAsk &&
      text !== "" &&
      !/[?？.:!]$/.test(text) &&
      asks(cellAt(row, question.index + 1))
    )
      return true;
    if (filled >= usualWidth || filled <= question.index + 1) return false;
    if (mostAsk && /\p{L}\?[\p{L}\d][^?]*$|？[^？]+$/u.test(text)) return true;
    const last = kindOf(cellAt(row, filled - 1));
    if (endsInAnswers || filled !== usualWidth - 1 || !inLast.has(last)) return false;
    return !inLastButOne.has(last) || row.cells.length < usualWidth;
  };
}
