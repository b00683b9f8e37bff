import type { ColumnRole } from "../../../protocol/columns.ts";
import type { Reading, ReadOptions } from "../bank.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { delimited } from "../table/delimited.ts";
import { readTable } from "../table/table.ts";

const HEADER_LINES =
  /^\s*(?:#(?:separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?|if matches):.*\n+)+/i;
const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);

export function isAnki(start: string): boolean {
  return HEADER_LINES.test(start);
}

/** Anki's notes in plain text. Lines at the top say what separates the fields, and which columns are not fields. */
export function readAnki(text: string, options: ReadOptions): Reading {
  const header = HEADER_LINES.exec(text)?.[0] ?? "";
  const setting = (name: string) => new RegExp(`^#${name}: *(.+?) *$`, "im").exec(header)?.[1];
  const named = setting("separator");
  const separator = options.separator ?? SEPARATORS.get(named?.trim().toLowerCase() ?? "") ?? named;
  const rows = delimited(header.replace(/.+/g, "") + text.slice(header.length), separator).rows();

  const placeOf = (name: string) => Number.parseInt(setting(`${name} column`) ?? "", 10) - 1;
  const others = ["tags", "deck", "notetype", "guid"].map(placeOf);
  const fields: ColumnRole[] = ["question", "answer"];
  const roles = Array.from({ length: MAX_COLUMNS }, (_, index): ColumnRole => {
    if (index === placeOf("deck")) return "category";
    return (others.includes(index) ? undefined : fields.shift()) ?? "unused";
  });
  const columns = roles.slice(0, roles.findLastIndex((role) => role !== "unused") + 1);
  const html = setting("html")?.trim().toLowerCase();
  return readTable(
    { rows, format: (words) => words.format.anki, html: html === undefined ? undefined : html === "true" },
    { ...options, columns: options.columns ?? columns, headerLine: options.headerLine ?? 0 },
  );
}
