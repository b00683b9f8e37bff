import type { ColumnRole } from "../../../protocol/columns.ts";
import { quoted, shareOf } from "../text.ts";
import { oppositeOf } from "../true-false.ts";
import { type Heading, readHeading } from "./heading.ts";
import { type Column, columnsWith, type Layout } from "./layout.ts";
import { cellAt, filledCount, filledIn, isNumber, type Row, widthOf } from "./rows.ts";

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
      new Set(some.filter(({ weak }) => !weak).map(({ role }) => role));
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

export function layoutFromHeader(header: Row, sample: readonly Row[]): Layout {
  const notes: string[] = [];
  const columns: Column[] = [];
  for (let index = 0; index < widthOf([header, ...sample]); index++) {
    const name = cellAt(header, index);
    const before = columns.at(-1);
    // A merged heading such as "Wrong answers" also covers the unnamed columns to its right.
    const spans =
      name === "" && before && before.label === undefined && (before.plural || before.role === "wrong");
    columns.push(spans ? { ...before, index } : { role: "unused", ...readHeading(name), index, name });
  }
  const demote = (losers: readonly Column[]) => {
    for (const column of losers) column.role = "unused";
  };

  const questions = columnsWith(columns, "question");
  const worded = questions.filter(
    ({ index }) => shareOf(filledIn(sample, index), (cell) => !isNumber(cell)) > 0,
  );
  const candidates = worded.length > 0 ? worded : questions;
  const plain = candidates.filter(({ weak }) => !weak);
  demote(questions.filter((column) => !(plain.length > 0 ? plain : candidates).includes(column)));
  if (questions.length === 0) notes.push(...adoptLongestAsQuestion(columns, sample));

  settleAnswers(columns);
  const choices = columnsWith(columns, "choice");
  if (choices.some(({ weak }) => !weak) || columnsWith(columns, "wrong").length > 0)
    demote(choices.filter(({ weak }) => weak));
  demote(columnsWith(columns, "category").slice(1));

  const unused = columns.filter(({ role, name, index }) => {
    return role === "unused" && name !== "" && filledIn(sample, index).some((cell) => !isNumber(cell));
  });
  if (unused.length > 0)
    notes.push(`Columns not used: ${unused.map(({ name }) => quoted(name)).join(", ")}.`);
  return { columns, notes };
}

/** A bare "Answer" is the right answer when it stands alone, and a choice when it does not. */
function settleAnswers(columns: readonly Column[]): void {
  const bare = columnsWith(columns, "answer").filter(({ weak }) => weak);
  const hasPlainAnswer = columnsWith(columns, "answer", "position").length > bare.length;
  const hasChoices = columnsWith(columns, "choice", "wrong").length > 0;
  const [onlyChoice, ...otherChoices] = columnsWith(columns, "choice");
  const sameName = bare.length > 1 && bare.every(({ name }) => name === bare[0]?.name);
  if (sameName || (hasPlainAnswer && !hasChoices)) setRole(bare, "choice");
  // In "Q, A" and in "Answer 1, Wrong 1, Wrong 2", the lone choice is the answer.
  if (onlyChoice && !onlyChoice.plural && otherChoices.length === 0 && !hasPlainAnswer && bare.length === 0) {
    setRole([onlyChoice], "answer");
  }
}

function setRole(columns: readonly Column[], role: ColumnRole): void {
  for (const column of columns) Object.assign(column, { role, weak: false });
}

function adoptLongestAsQuestion(columns: readonly Column[], sample: readonly Row[]): string[] {
  const length = ({ index }: Column) =>
    filledIn(sample, index)
      .filter((cell) => !isNumber(cell))
      .join("").length;
  const [longest] = columnsWith(columns, "unused").sort((a, b) => length(b) - length(a));
  if (!longest || length(longest) === 0) return [];
  longest.role = "question";
  return [`No heading says "Question", so the questions were taken from ${quoted(longest.name)}.`];
}
