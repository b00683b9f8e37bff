import { type Reading, type ReadOptions, Unreadable } from "../bank.ts";
import { checkRowCount, MAX_COLUMNS } from "../limits.ts";
import { readHeading } from "../table/heading.ts";
import type { Row } from "../table/rows.ts";
import { readTable } from "../table/table.ts";
import { lineBreaksIn } from "../text.ts";
import { isOpenTriviaResult, openTriviaItem } from "./open-trivia-db.ts";

/** A key that parsing adds to every object, since `JSON.parse` keeps no positions. */
const LINE_KEY = "@line";
const MAX_DEPTH = 6;
const TOKENS = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|,(?=\s*[\]}])|\{\s*\}|[{\n]/g;

type JsonRecord = Record<string, unknown>;

export function isJson(start: string): boolean {
  return /^(?:\/\/.*\n\s*)*(\{\s*["}]|\[\s*[{\]])/.test(start.trimStart());
}

/** Open Trivia DB's replies, and any other list of records whose keys would do as a table's headings. */
export function readJson(text: string, options: ReadOptions): Reading {
  const records = questionRecords(parse(text), 0);
  const lineOf = (record: JsonRecord) => Number(record[LINE_KEY]);
  if (records.length === 0 || records.some(isOpenTriviaResult)) {
    const items = records.map((record) => openTriviaItem(record, lineOf(record)));
    return { format: () => "Open Trivia DB", items, notes: [] };
  }
  const headings = new Map<string, number>();
  const rows: Row[] = records.map((record) => {
    const cells: string[] = [];
    for (const [heading, value] of fieldsOf(record)) {
      if (!headings.has(heading) && headings.size < MAX_COLUMNS) headings.set(heading, headings.size);
      const column = headings.get(heading);
      if (column !== undefined) cells[column] = value.trim();
    }
    return { line: lineOf(record), cells: Array.from(cells, (cell = "") => cell) };
  });
  const header = { line: -1, cells: [...headings.keys()] };
  return readTable(
    { rows: [header, ...rows], format: () => "JSON" },
    { ...options, headerLine: header.line },
  );
}

/** Forgives what hand-editing leaves: `//` comments, a comma after the last item, and one value a line. */
function parse(text: string): unknown {
  const rewrite = (withLines: boolean) => {
    let line = 1;
    let objects = 0;
    return text.replace(TOKENS, (token) => {
      if (token === "," || token.startsWith("//")) return "";
      if (!token.startsWith('"')) line += lineBreaksIn(token);
      if (token !== "{" || !withLines) return token;
      checkRowCount(++objects);
      return `{"${LINE_KEY}":${line},`;
    });
  };
  const marked = rewrite(true);
  try {
    return JSON.parse(`[${marked.replace(/\}(?=\s*\{"@line")/g, "},")}]`);
  } catch {
    throw new Unreadable((words) => words.refusedFile.badJson(lineOfFault(rewrite(false))));
  }
}

/** V8 gives either a position or an excerpt around the fault. With neither, the text ends too soon. */
function lineOfFault(json: string): number {
  let at = json.trimEnd().length;
  try {
    JSON.parse(json);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const excerpt = /, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not valid/s.exec(String(error))?.[1];
    if (position) at = Number(position);
    else if (excerpt) at = json.indexOf(excerpt) + excerpt.length / 2;
  }
  return lineBreaksIn(json.slice(0, at)) + 1;
}

function isRecord(value: unknown): value is JsonRecord {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The same few keys come up in every record, and reading a heading is slow beside looking one up. */
const knownRoles = new Map<string, string | undefined>();

function roleOf(key: string): string | undefined {
  if (knownRoles.size > MAX_COLUMNS) knownRoles.clear();
  if (!knownRoles.has(key)) knownRoles.set(key, readHeading(key)?.role);
  return knownRoles.get(key);
}

/** The objects that hold one question each, however they are wrapped. */
function questionRecords(value: unknown, depth: number): JsonRecord[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((inner) => questionRecords(inner, depth + 1));
  if (!isRecord(value)) return [];
  const answering = ["answer", "position", "choice", "wrong"];
  if ("question" in value || Object.keys(value).some((key) => answering.includes(roleOf(key) ?? "")))
    return [value];
  return questionRecords(Object.values(value), depth + 1);
}

/** A record as headings and cells. A list gives one numbered heading for each of its items. */
function fieldsOf(record: JsonRecord): [heading: string, cell: string][] {
  return Object.entries(record).flatMap(([key, value]): [string, string][] => {
    if (key === LINE_KEY) return [];
    const isList = Array.isArray(value) || (isRecord(value) && roleOf(key) !== "question");
    if (!isList) return [[key, textOf(value)]];
    const items = Object.entries(value)
      .filter(([name]) => name !== LINE_KEY)
      .slice(0, MAX_COLUMNS);
    if (roleOf(key) === "position" || (roleOf(key) === "answer" && !readHeading(key)?.plural)) {
      return [[key, items.map(([, item]) => textOf(item)).join("|")]];
    }
    return items.map(([name, item], index) => {
      const marked =
        isRecord(item) &&
        Object.entries(item).some(([flag, on]) => on === true && /correct|right/i.test(flag));
      return [`${key} ${/^[a-h]$/i.test(name) ? name : index + 1}`, `${marked ? "*" : ""}${textOf(item)}`];
    });
  });
}

function textOf(value: unknown): string {
  const inner = isRecord(value)
    ? (value.text ?? Object.values(value).find((one) => typeof one === "string"))
    : value;
  return typeof inner === "object" || inner === undefined ? "" : String(inner);
}
