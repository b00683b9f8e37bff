import type { Question } from "../../../machines/rules/question.ts";

/** Only under this heading is a leading apostrophe ours. In other people's files it is their text. */
export const EXPORT_HEADING = "Question (bigboard export)";

const STARTS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;

/**
 * CSV for a spreadsheet. The byte-order mark makes Excel read UTF-8, and text that it would run as a
 * formula gets an apostrophe in front. Numbers are written bare, so a negative one stays a number.
 */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")}`;
}

function csvCell(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  const text = STARTS_LIKE_FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes back the apostrophe that `writeCsv` added. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && STARTS_LIKE_FORMULA.test(cell) ? cell.slice(1) : cell;
}

export function questionsCsv(questions: readonly Question[]): string {
  const width = questions.reduce((most, { wrong }) => Math.max(most, wrong.length), 1);
  const slots = Array.from({ length: width }, (_, slot) => slot);
  return writeCsv([
    [EXPORT_HEADING, "Right answer", ...slots.map((slot) => `Wrong answer ${slot + 1}`), "Category"],
    ...questions.map(({ question, answer, wrong, category = "" }) => [
      question,
      answer,
      ...slots.map((slot) => wrong[slot] ?? ""),
      category,
    ]),
  ]);
}
