import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { causeOf } from "../../system/user-error.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";
import { type Bank, type Reading, type ReadOptions, Unreadable } from "./bank.ts";
import { decode } from "./decode.ts";
import { isAiken, readAiken } from "./formats/aiken.ts";
import { isOpenTriviaQa, readOpenTriviaQa } from "./formats/open-trivia-qa.ts";
import { checkSize, MAX_FILE_BYTES } from "./limits.ts";
import { playable } from "./playable.ts";
import { delimited } from "./table/delimited.ts";
import { readTable } from "./table/table.ts";

export type { Bank, ReadOptions } from "./bank.ts";

const SNIFFED_CHARS = 16 * 1024;

/** Files that people try and that we cannot read, by their first bytes. */
const OTHER_KINDS: readonly [start: RegExp, kind: Phrase][] = [
  [/^\xd0\xcf.\xe0/, (words) => words.refusedFile.oldOffice],
  [/^%PDF-/, (words) => words.refusedFile.pdf],
  [/^\{\\rtf/, (words) => words.refusedFile.richText],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html)/i, (words) => words.refusedFile.markup],
];

/**
 * Reads a bank in any format, which it tells from the content. `name` is only for messages. The bank
 * may hold no questions; a file that cannot be understood is refused with an `Unreadable`.
 */
export async function inspectQuestions(
  bytes: Uint8Array,
  name: string,
  options: ReadOptions = {},
): Promise<Bank> {
  checkFileSize(bytes.length, name);
  try {
    return playable(await readAnyFormat(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options));
  } catch (error) {
    throw naming(name, error);
  }
}

/** As `inspectQuestions`, but it also refuses a bank with nothing to play. */
export async function readQuestions(
  bytes: Uint8Array,
  name: string,
  options: ReadOptions = {},
): Promise<Bank> {
  const bank = await inspectQuestions(bytes, name, options);
  if (bank.questions.length === 0) throw nothingToPlay(name, bank);
  return bank;
}

export async function readQuestionFile(path: string, options: ReadOptions = {}): Promise<Bank> {
  return readQuestions(await questionBytes(path), path, options).catch((error: unknown) => {
    if (!(error instanceof Unreadable && error.table)) throw error;
    throw new Problem((words) => words.refusedFile.pointOnConsole(error.phrase(words)));
  });
}

export function nothingToPlay(name: string, { skipped: [first] }: Bank): Problem {
  if (!first) return new Problem((words) => words.refusedFile.noQuestions(name));
  return new Problem((words) => words.refusedFile.allSkipped(name, first.line, first.reason(words)));
}

export async function questionBytes(path: string): Promise<Buffer> {
  try {
    checkSize((await stat(path)).size, "saved");
    // A pipe has no size to check, so reading stops one byte past the limit.
    return Buffer.concat(
      await createReadStream(path, { end: MAX_FILE_BYTES, highWaterMark: 1 << 20 }).toArray(),
    );
  } catch (error) {
    throw naming(
      path,
      error instanceof Unreadable
        ? error
        : new Unreadable((words) => words.refusedFile.unopened(causeOf(error))),
    );
  }
}

export function checkFileSize(bytes: number, name: string): void {
  try {
    checkSize(bytes, "saved");
  } catch (error) {
    throw naming(name, error);
  }
}

function naming(name: string, error: unknown): unknown {
  return error instanceof Unreadable ? new Unreadable(error.why, error.table, name) : error;
}

async function readAnyFormat(bytes: Buffer, options: ReadOptions): Promise<Reading> {
  const start = bytes.toString("latin1", 0, 64);
  if (start.startsWith("PK\x03\x04"))
    return (await import("./workbook/workbook.ts")).readWorkbook(bytes, options);
  const other = OTHER_KINDS.find(([pattern]) => pattern.test(start));
  if (other) throw new Unreadable((words) => words.refusedFile.otherKind(other[1](words)));
  const { text, notes } = decode(bytes, options.encoding);
  const reading = await readText(withoutCodeFence(text), options);
  return { ...reading, notes: [...notes, ...reading.notes] };
}

/** Text copied from a chat often comes inside a code fence. Its lines keep their numbers. */
function withoutCodeFence(text: string): string {
  const opening = /^\n{0,9}```\w*(?=\n)/.exec(text)?.[0];
  const trimmed = text.trimEnd();
  if (opening === undefined || !trimmed.endsWith("\n```")) return text;
  return opening.replace(/`.*/, "") + trimmed.slice(opening.length, -3);
}

async function readText(text: string, options: ReadOptions): Promise<Reading> {
  const start = text.trimStart().slice(0, SNIFFED_CHARS);
  if (start === "") throw new Unreadable((words) => words.refusedFile.empty);
  if (/^(\/\/|[[{])/.test(start)) {
    const { isJson, readJson } = await import("./formats/json.ts");
    if (isJson(start)) return readJson(text, options);
  }
  const table = delimited(text, options.separator);
  if (!table.hasHeader && !options.columns && !options.separator) {
    if (isOpenTriviaQa(start)) return readOpenTriviaQa(text);
    if (isAiken(start)) return readAiken(text);
    const { isGift, readGift } = await import("./formats/gift.ts");
    if (isGift(start)) return readGift(text);
    if (!table.isTable) {
      throw new Unreadable((words) => words.refusedFile.unknownFormat);
    }
  }
  return readTable({ rows: table.rows(), format: table.format, wasSplit: true }, options);
}
