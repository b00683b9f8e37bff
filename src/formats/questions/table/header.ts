import type { ColumnRole } from "../../../protocol/columns.ts";
import { plainWord, shareOf } from "../text.ts";
import { oppositeOf } from "../true-false.ts";
import { type Heading, readHeading } from "./heading.ts";
import { asks, filledCount, filledIn, isNumber, type Row } from "./rows.ts";

const MAX_TITLE_ROWS = 40;
/** More rows like questions above it, and it is a card such as "question, answer" in a list of words. */
const MAX_FULL_ROWS_ABOVE = 2;
const ANSWER_ROLES: readonly ColumnRole[] = ["answer", "position", "choice", "wrong"];

export function findHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS).map((row) => ({ row, ...headingsIn(row) }));
  const full = top.findIndex(({ question, answers, isAsking }, index) => {
    if (question) return answers.length > (isAsking ? 1 : 0);
    // Without a question column it takes more, since "Answer 1, Wrong 1" may also be a question's cells.
    const named = (some: readonly Heading[]) =>
      new Set(some.filter(({ weak, label }) => !(weak && label)).map(({ role }) => role));
    const neighbours = [top[index - 1], top[index + 1]].flatMap((other) => other?.answers ?? []);
    const lettered = answers.filter(({ label, weak }) => label && weak).length > 2;
    return !isAsking && named(answers).size > (lettered ? 0 : 1) && named(neighbours).size === 0;
  });
  const index =
    full >= 0
      ? full
      : top.findIndex(
          ({ question, isAsking, row }) => question === "plain" && !isAsking && filledCount(row) > 1,
        );
  const [found, next] = [top[index], top[index + 1]];
  if (!found) return undefined;
  const isSure = found.answers.length > (found.question === "plain" ? 0 : 1);
  const fullAbove = top.slice(0, index).filter(({ row }) => filledCount(row) >= filledCount(found.row));
  if (fullAbove.length > (isSure ? MAX_FULL_ROWS_ABOVE : 0)) return undefined;
  // A row of group names, such as "Question" and "Answers", may stand over the real header.
  return next?.question === "plain" && next.answers.length > found.answers.length ? next.row : found.row;
}

function headingsIn({ cells }: Row): { question?: "plain" | "weak"; answers: Heading[]; isAsking: boolean } {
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
    isAsking: cells.some((cell) => cell.endsWith("？") || (cell.endsWith("?") && cell.includes(" "))),
  };
}

const MAX_HEADING_WORDS = 3;
const MOST = 0.8;
const ANSWER_WORD = /^((correct|right) )?(answer|antwort|reponse|respuesta|risposta|resposta|antwoord)$/;
/** A list of words is often headed by its two languages. */
const LANGUAGE =
  /^(engl|ingl|angl|engels|german|deutsch|allemand|aleman|tedesco|duits|french|fran[cz]|frans|spani|espa|spaans|spagnolo|ital|portug|dutch|neder|latin|latein)[a-z]{0,7}$/;

/** In languages whose other headings we lack. */
const QUESTION_WORDS = new Set(
  plainWord(`fråga spørsmål spørgsmål kysymys pytanie otázka kérdés întrebare pitanje vprašanje klausimas jautājums
    küsimus soru soal pertanyaan soalan tanong swali cwestiwn ερώτηση вопрос питання запитання въпрос שאלה سؤال السؤال
    سوال प्रश्न คำถาม 問題 问题 題目 题目 题干 質問 問題文 문제 질문 câuhỏi`).split(/\s+/),
);

/** A header whose words we lack. It asks nothing, and it numbers its columns or is unlike the rows below. */
export function looksLikeHeader([first, ...below]: readonly Row[]): boolean {
  const rest = below.slice(0, MAX_TITLE_ROWS);
  if (!first || rest.length === 0 || first.cells.some(asks)) return false;
  const numbersItsCells = ({ cells }: Row) =>
    cells.some((cell, index) => {
      const stem = /^(\p{L}.*)([1A])$/u.exec(cell.slice(0, 40));
      return stem !== null && cells[index + 1] === `${stem[1]}${stem[2] === "1" ? "2" : "B"}`;
    });
  if (numbersItsCells(first) && !rest.some(numbersItsCells)) return true;
  if (first.cells.some((cell) => QUESTION_WORDS.has(plainWord(cell).replace(" ", "")))) return true;
  if (first.cells.filter((cell) => LANGUAGE.test(plainWord(cell))).length > 1) return true;
  const [leftmost = "", ...others] = first.cells;
  if (!readHeading(leftmost) && others.some((cell) => ANSWER_WORD.test(plainWord(cell)))) return true;

  const wordsIn = (cell: string) => cell.split(" ").length;
  if (rest.length < 2 || first.cells.some((cell) => wordsIn(cell) > MAX_HEADING_WORDS + 1 || isNumber(cell)))
    return false;
  return first.cells.some((name, column) => {
    const cells = filledIn(rest, column);
    if (
      cells.length < 2 ||
      !/\p{L}/u.test(name) ||
      /[.:!_…]$/.test(name) ||
      wordsIn(name) > MAX_HEADING_WORDS
    )
      return false;
    const isSentence = (cell: string) => wordsIn(cell) > MAX_HEADING_WORDS && cell.length > 2 * name.length;
    const areKeys =
      filledCount(first) > 2 &&
      name.length > 1 &&
      cells.every((cell) => isNumber(cell) || /^[A-F]$/i.test(cell));
    return (
      areKeys ||
      shareOf(cells, asks) >= MOST ||
      (cells.length > 2 && wordsIn(name) < 3 && shareOf(cells, isSentence) >= 0.95)
    );
  });
}
