import { columnLetter } from "../../../protocol/columns.ts";
import { type Reading, type ReadOptions, Unreadable } from "../bank.ts";
import { checkRowCount, MAX_COLUMNS } from "../limits.ts";
import { lazily, Pile } from "../pile.ts";
import { readHeading } from "../table/heading.ts";
import type { Row } from "../table/rows.ts";
import { readTable } from "../table/table.ts";
import { lineBreaksIn } from "../text.ts";
import { isOpenTriviaResult, openTriviaItem } from "./open-trivia-db.ts";

/** A key that parsing adds to every object, since `JSON.parse` keeps no positions. */
const LINE_KEY = "@line";
const MAX_DEPTH = 10;
const TOKENS = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|,(?=\s*[\]}])|\{\s*\}|[{\n]/g;

type JsonRecord = Record<string, unknown>;

export function isJson(start: string): boolean {
  return /^(?:\/\/.*\n\s*)*(\{\s*["}]|\[\s*[{\]])/.test(start.trimStart());
}

/** Open Trivia DB's replies, and any other list of records whose keys would do as a table's headings. */
export function readJson(text: string, options: ReadOptions): Reading {
  const records = questionRecords(parse(text), 0, "");
  const lineOf = (record: JsonRecord) => Number(record[LINE_KEY]);
  if (records.length === 0 && !/"results"|^\s*\[\s*\]/.test(text))
    throw new Unreadable((words) => words.refusedFile.noRecords);
  if (records.length === 0 || records.some(isOpenTriviaResult)) {
    const items = lazily(records, (record) => [openTriviaItem(record, lineOf(record))]);
    return { format: () => "Open Trivia DB", items, notes: [] };
  }
  const headings = new Map<string, number>();
  const body = new Pile<Row>();
  for (const record of records) {
    const cells: string[] = [];
    for (const [heading, value] of fieldsOf(record)) {
      if (!headings.has(heading) && headings.size < MAX_COLUMNS) headings.set(heading, headings.size);
      const column = headings.get(heading);
      if (column !== undefined) cells[column] = value.trim();
    }
    body.push({ line: lineOf(record), cells: Array.from(cells, (cell = "") => cell) });
  }
  const header = { line: -1, cells: [...headings.keys()] };
  return readTable(
    {
      rows: lazily<Iterable<Row>, Row>([[header], body], (rows) => rows),
      format: () => "JSON",
      byProgram: true,
    },
    { ...options, headerLine: header.line },
  );
}

/** Forgives what hand-editing leaves: `//` comments, a comma after the last item, and one value a line. */
function parse(text: string): unknown {
  const marked = rewritten(text, true);
  try {
    return JSON.parse(marked);
  } catch {
    throw new Unreadable((words) => words.refusedFile.badJson(lineOfFault(rewritten(text, false))));
  }
}

/** Strict JSON. With lines, it is also a list of the file's values. `replace` would hold every token at once. */
function rewritten(text: string, withLines: boolean): string {
  const parts = withLines ? ["["] : [];
  let [line, objects, copied] = [1, 0, 0];
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token.startsWith('"')) continue;
    line += lineBreaksIn(token);
    const opens = withLines && token === "{";
    if (!opens && token !== "," && !token.startsWith("//")) continue;
    const before = text.slice(copied, index);
    copied = index + token.length;
    if (before.trim() !== "" || !withLines) parts.push(before);
    if (!opens) continue;
    checkRowCount(++objects);
    const followsAValue = parts.at(-1)?.trimEnd().endsWith("}");
    parts.push(`${followsAValue ? "," : ""}{"${LINE_KEY}":${line},`);
  }
  parts.push(text.slice(copied), withLines ? "]" : "");
  return parts.join("");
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

const ANSWERING = ["answer", "position", "choice", "wrong"];
const GROUP_NAME = /^(category|topic|theme|subject|name|title)(_?(name|title))?$/i;

const hasRole = (record: JsonRecord, roles: readonly string[]) =>
  Object.keys(record).some((key) => roles.includes(roleOf(key) ?? ""));

/** The objects that hold one question each, however they are wrapped. The nearest named group is their category. */
function questionRecords(value: unknown, depth: number, group: string): JsonRecord[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((inner) => questionRecords(inner, depth + 1, group));
  if (!isRecord(value)) return [];
  const isAsked =
    typeof value.question === "string" ||
    (hasRole(value, ANSWERING) && hasRole(value, ["question"]) && !("questions" in value));
  const name = Object.entries(value).find(
    ([key, text]) => GROUP_NAME.test(key) && typeof text === "string",
  )?.[1];
  const lists = Object.entries(value).filter(
    ([key, inner]) => typeof inner === "object" && !ANSWERING.includes(roleOf(key) ?? ""),
  );
  const inner = isAsked
    ? []
    : lists.flatMap(([key, list]) => {
        // The whole quiz's title is no category. The keys of several lists side by side are.
        const byKey = Array.isArray(list) && lists.length > 1 && roleOf(key) !== "question" ? key : undefined;
        return questionRecords(list, depth + 1, String((depth > 1 ? name : undefined) ?? byKey ?? group));
      });
  if (inner.length > 0 || !("question" in value || hasRole(value, ANSWERING))) return inner;
  if (group !== "" && !hasRole(value, ["category"])) value.category = group;
  return [value];
}

/** A record as headings and cells. A list gives one numbered heading for each of its items. */
function fieldsOf(record: JsonRecord): [heading: string, cell: string][] {
  return Object.entries(record).flatMap(([key, value]): [string, string][] => {
    const role = roleOf(key);
    if (key === LINE_KEY) return [];
    // As in "answers": { "correct": "Mars", "wrong": ["Venus"] }.
    if (isRecord(value) && hasRole(value, ["wrong"]) && hasRole(value, ["answer"])) return fieldsOf(value);
    const isList =
      Array.isArray(value) ||
      (isRecord(value) && !["question", "category", "picture", "audio"].includes(role ?? ""));
    if (!isList) return [[key, textOf(value)]];
    const items = Object.entries(value as object)
      .filter(([name]) => name !== LINE_KEY)
      .slice(0, MAX_COLUMNS);
    const hasChoices =
      hasRole(record, ["choice"]) ||
      Object.keys(record).some((other) => other !== key && roleOf(other) === "answer");
    const areTexts = Array.isArray(value) && !value.some(isRecord);
    if (
      role === "position" ||
      (role === "answer" &&
        (!readHeading(key)?.plural || (areTexts && !hasChoices && hasRole(record, ["wrong"]))))
    ) {
      const [first = "", ...others] = items.map(([, item]) => textOf(item));
      if (hasChoices) return [[key, keyOf([first, ...others])]];
      return [
        [key, first],
        ...others.map((text, index): [string, string] => [`accepted ${index + 1}`, text]),
      ];
    }
    return items.map(([name, item], index) => {
      const marked =
        isRecord(item) &&
        Object.entries(item).some(
          ([flag, on]) => /^(true|1)$/.test(String(on)) && /^(is_?)?(correct|right)/i.test(flag),
        );
      return [`${key} ${/^[a-h]$/i.test(name) ? name : index + 1}`, `${marked ? "*" : ""}${textOf(item)}`];
    });
  });
}

/** The right choices, which may be given as a flag for each: [false, true, false] is "B". */
function keyOf(texts: readonly string[]): string {
  const areFlags = texts.length > 1 && texts.every((text) => /^(true|false)$/.test(text));
  const letters = texts.flatMap((text, index) => (text === "true" ? columnLetter(index) : []));
  return (areFlags ? letters : texts).join("|");
}

/** Of an object such as { "id": "b", "label": "Mars" }, the field that is meant to be shown. */
function textOf(value: unknown): string {
  const texts = isRecord(value)
    ? Object.entries(value).filter(([key, one]) => typeof one === "string" && !/id$|^key$/i.test(key))
    : [];
  const named = ["text", "answer", "option", "content", "value", "label"].map((wanted) =>
    texts.find(([key]) => key.toLowerCase().includes(wanted)),
  );
  const inner = isRecord(value) ? (value.text ?? (named.find(Boolean) ?? texts[0])?.[1]) : value;
  return typeof inner === "object" || inner === undefined ? "" : String(inner);
}
