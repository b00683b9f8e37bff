import type { Question } from "../../../machines/rules/question.ts";
import { MEDIA_KINDS } from "../../protocol/media.ts";

const MEDIA_HEADINGS = { picture: "Picture", audio: "Audio" };

/** Only under this heading is a leading apostrophe ours. In other people's files it is their text. */
export const EXPORT_HEADING = "Question (bigboard export)";

const BYTE_ORDER_MARK = "\ufeff";
const STARTS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;

/**
 * CSV for a spreadsheet. The byte-order mark makes Excel read UTF-8, and text that it would run as a
 * formula gets an apostrophe in front. Numbers are written bare, so a negative one stays a number.
 */
export function writeCsv(rows: readonly (readonly (string | number)[])[], separator = ","): string {
  return BYTE_ORDER_MARK + rows.map((row) => csvLine(row, separator)).join("");
}

function csvLine(row: readonly (string | number)[], separator = ","): string {
  return `${row.map(csvCell).join(separator)}\r\n`;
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

/** A picture or a clip is given by the name that `fileOf` has for it. */
export function questionsCsv(questions: readonly Question[], fileOf?: (media: string) => string): string {
  return [...questionsCsvLines(questions, fileOf)].join("");
}

export function* questionsCsvLines(
  questions: Iterable<Question>,
  fileOf = (media: string): string => media,
): Generator<string> {
  const most = { wrong: 1, accepted: 0, picture: 0, audio: 0 };
  for (const question of questions) {
    for (const field of ["wrong", "accepted", ...MEDIA_KINDS] as const)
      most[field] = Math.max(most[field], question[field]?.length ?? 0);
  }
  const slots = (count: number) => Array.from({ length: count }, (_, slot) => slot);
  const [wrongSlots, acceptedSlots] = [slots(most.wrong), slots(most.accepted)];
  const kinds = MEDIA_KINDS.filter((kind) => most[kind] > 0);
  yield BYTE_ORDER_MARK;
  yield csvLine([
    EXPORT_HEADING,
    "Right answer",
    ...wrongSlots.map((slot) => `Wrong answer ${slot + 1}`),
    "Category",
    ...acceptedSlots.map((slot) => `Also accepted ${slot + 1}`),
    ...kinds.map((kind) => MEDIA_HEADINGS[kind]),
  ]);
  for (const question of questions) {
    yield csvLine([
      question.question,
      question.answer,
      ...wrongSlots.map((slot) => question.wrong[slot] ?? ""),
      question.category ?? "",
      ...acceptedSlots.map((slot) => question.accepted?.[slot] ?? ""),
      ...kinds.map((kind) => (question[kind] ? fileOf(question[kind]) : "")),
    ]);
  }
}
