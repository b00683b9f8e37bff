import { posix } from "node:path";
import iconv from "iconv-lite";
import { ENCODINGS } from "../../protocol/encodings.ts";
import type { Phrase } from "../../words/phrase.ts";
import { decode } from "../decode.ts";
import { type Reading, type ReadOptions, Unreadable } from "./bank.ts";
import { alternates, readAlternating } from "./formats/alternating.ts";
import { isAnki, readAnki } from "./formats/anki.ts";
import { choiceStyleOf, readList } from "./formats/list.ts";
import { isOpenTriviaQa, readOpenTriviaQa } from "./formats/open-trivia-qa.ts";
import { delimited } from "./table/delimited.ts";
import { readTable } from "./table/table.ts";
import { quoted } from "./text.ts";
import { type Archive, openZip } from "./zip.ts";

const SNIFFED_CHARS = 16 * 1024;
const ESCAPE = "\x1b";
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]*[mK]`, "g");

/** Files that people try and that we cannot read, by their first bytes. */
const OTHER_KINDS: readonly [start: RegExp, kind: Phrase][] = [
  [/^\xd0\xcf.\xe0/, (words) => words.refusedFile.oldOffice],
  [/^%PDF-/, (words) => words.refusedFile.pdf],
  [/^\{\\rtf/, (words) => words.refusedFile.richText],
];

/** What may be the bank in a zip. Text comes last, since it is as often a note that goes with a table. */
const BANK_NAMES = [
  /\.(csv|tsv|xlsx|ods|gift|xml|json)$/i,
  /^(?!(.*\/)?(readme|licen[sc]e|credits)).*\.(docx|txt|md)$/i,
];

export async function readAnyFormat(bytes: Buffer, options: ReadOptions, inZip = false): Promise<Reading> {
  const start = bytes.toString("latin1", 0, 8);
  if (start.startsWith("PK\x03\x04")) return readArchive(openZip(bytes), options, inZip);
  const other = OTHER_KINDS.find(([pattern]) => pattern.test(start));
  if (other) throw otherKind(other[1]);

  const named = options.encoding;
  if (named !== undefined && !iconv.encodingExists(named))
    throw new Unreadable((words) => words.refusedFile.unknownEncoding(named));
  const decoded = decode(withoutColourCodes(bytes), named ?? ENCODINGS);
  if (!decoded) throw new Unreadable((words) => words.refusedFile.binary);
  const { encoding } = decoded;
  try {
    const reading = await readText(withoutCodeFence(decoded.text), options);
    const isGuess = named === undefined && !/^(ascii|utf)/i.test(encoding);
    const notes: Phrase[] = isGuess ? [(words) => words.note.encoding(encoding)] : [];
    return { ...reading, encoding, notes: [...notes, ...reading.notes] };
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(error.why, { ...error.choices, encoding }) : error;
  }
}

/** Text from a terminal. A code may hold a semicolon, which would split its cell. */
function withoutColourCodes(bytes: Buffer): Buffer {
  if (!bytes.includes(ESCAPE)) return bytes;
  return Buffer.from(bytes.toString("latin1").replace(COLOUR_CODE, ""), "latin1");
}

function otherKind(kind: Phrase): Unreadable {
  return new Unreadable((words) => words.refusedFile.otherKind(kind(words)));
}

async function readArchive(archive: Archive, options: ReadOptions, inZip: boolean): Promise<Reading> {
  const files = archive.files("");
  if (archive.bytes("xl/workbook.xml") || archive.text("mimetype")?.endsWith(".spreadsheet"))
    return { ...(await import("./workbook/workbook.ts")).readWorkbook(archive, options), files };
  if (archive.bytes("word/document.xml"))
    return { ...(await (await import("./formats/word.ts")).readWord(archive, options, readText)), files };
  if (inZip || archive.bytes("[content_types].xml") || archive.bytes("mimetype"))
    throw otherKind((words) => words.refusedFile.otherDocument);

  const [path, ...more] =
    BANK_NAMES.map((name) => archive.paths.filter((path) => name.test(path))).find(([first]) => first) ?? [];
  const bytes = path && archive.bytes(path);
  if (!path || !bytes) throw new Unreadable((words) => words.refusedFile.noBankInZip);
  if (more.length > 0)
    throw new Unreadable((words) =>
      words.refusedFile.severalBanksInZip([path, ...more].slice(0, 5).map(quoted).join(", ")),
    );
  const reading = await readAnyFormat(bytes, options, true);
  const beside = archive.files(posix.dirname(path.replaceAll("\\", "/")));
  return { ...reading, files: (name) => reading.files?.(name) ?? beside(name) };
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
  if (/^<(\?xml|!doctype|!--|html|quiz)/i.test(start)) {
    if (/<quiz[\s>]/.test(start)) return (await import("./formats/moodle-xml.ts")).readMoodleXml(text);
    if (!start.startsWith("<!--")) throw otherKind((words) => words.refusedFile.markup);
  }
  if (/^(\/\/|[[{])/.test(start)) {
    const { isJson, readJson } = await import("./formats/json.ts");
    if (isJson(start)) return readJson(text, options);
  }
  if (isAnki(start)) return readAnki(text, options);
  const table = delimited(text, options.separator);
  if (!table.hasHeader && !options.columns && !options.separator) {
    if (isOpenTriviaQa(start)) return readOpenTriviaQa(text);
    const style = choiceStyleOf(start);
    if (style) return readList(text, style);
    const { isGift, readGift } = await import("./formats/gift.ts");
    if (isGift(start)) return readGift(text);
    if (alternates(start, table.isEven)) return readAlternating(text);
    if (!table.isTable) throw new Unreadable((words) => words.refusedFile.unknownFormat);
  }
  return readTable({ rows: table.rows(), format: table.format, wasSplit: true }, options);
}
