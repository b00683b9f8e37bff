import type { ColumnRole } from "../../../protocol/columns.ts";
import { oppositeOf } from "../true-false.ts";
import { type Heading, readHeading } from "./heading.ts";
import { filledCount, isNumber, type Row } from "./rows.ts";

const MAX_TITLE_ROWS = 40;
/** More rows like questions above it, and it is a card such as "question, answer" in a list of words. */
const MAX_FULL_ROWS_ABOVE = 2;
const ANSWER_ROLES: readonly ColumnRole[] = ["answer", "position", "choice", "wrong"];

export function findHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS).map((row) => ({ row, ...headingsIn(row) }));
  const full = top.findIndex(({ question, answers, asks }, index) => {
    if (question) return answers.length > (asks ? 1 : 0);
    // Without a question column it takes more, since "Answer 1, Wrong 1" may also be a question's cells.
    const named = (some: readonly Heading[]) =>
      new Set(some.filter(({ weak, label }) => !(weak && label)).map(({ role }) => role));
    const neighbours = [top[index - 1], top[index + 1]].flatMap((other) => other?.answers ?? []);
    const lettered = answers.filter(({ label, weak }) => label && weak).length > 2;
    return !asks && named(answers).size > (lettered ? 0 : 1) && named(neighbours).size === 0;
  });
  const index =
    full >= 0
      ? full
      : top.findIndex(({ question, asks, row }) => question === "plain" && !asks && filledCount(row) > 1);
  const [found, next] = [top[index], top[index + 1]];
  if (!found) return undefined;
  const isSure = found.answers.length > (found.question === "plain" ? 0 : 1);
  const fullAbove = top.slice(0, index).filter(({ row }) => filledCount(row) >= filledCount(found.row));
  if (fullAbove.length > (isSure ? MAX_FULL_ROWS_ABOVE : 0)) return undefined;
  // A row of group names, such as "Question" and "Answers", may stand over the real header.
  return next?.question === "plain" && next.answers.length > found.answers.length ? next.row : found.row;
}

function headingsIn({ cells }: Row): { question?: "plain" | "weak"; answers: Heading[]; asks: boolean } {
  const headings = cells.flatMap((cell) =>
    isNumber(cell) || oppositeOf(cell) ? [] : (readHeading(cell) ?? []),
  );
  const verdicts = cells.filter((cell) =>
    /^(richtig|falsch|vrai|faux|verdadero|falso|true|false)$/i.test(cell),
  );
  const questions = headings.filter(({ role }) => role === "question");
  const question = questions.some(({ weak }) => !weak) ? "plain" : questions.length > 0 ? "weak" : undefined;
  // "True" and "False" head columns only beside a "Question". Elsewhere they are a question's answers.
  if (question === "plain") headings.push(...verdicts.flatMap((cell) => readHeading(cell) ?? []));
  return {
    question,
    answers: headings.filter(({ role }) => ANSWER_ROLES.includes(role)),
    asks: cells.some((cell) => cell.endsWith("?") && cell.includes(" ")),
  };
}

/** A header in a language that we lack: it asks nothing, and numbers its columns, as in "Väärä 1, Väärä 2". */
export function looksLikeHeader([first, ...rest]: readonly Row[]): boolean {
  if (!first || rest.length === 0 || first.cells.some((cell) => /[?？]$/.test(cell))) return false;
  const numbersItsCells = ({ cells }: Row) =>
    cells.some((cell, index) => {
      const stem = /^(\p{L}.*)([1A])$/u.exec(cell.slice(0, 40));
      return stem !== null && cells[index + 1] === `${stem[1]}${stem[2] === "1" ? "2" : "B"}`;
    });
  return numbersItsCells(first) && !rest.slice(0, MAX_TITLE_ROWS).some(numbersItsCells);
}
