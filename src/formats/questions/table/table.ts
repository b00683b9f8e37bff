import type { TableTop } from "../../../protocol/columns.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { type Reading, type ReadOptions, Unreadable } from "../bank.ts";
import { EXPORT_HEADING, unguarded } from "../csv-export.ts";
import { quoted } from "../text.ts";
import { findHeader, looksLikeHeader } from "./header.ts";
import { layoutFromHeader } from "./header-layout.ts";
import { readHeading } from "./heading.ts";
import { type Layout, layoutFault, pointedLayout } from "./layout.ts";
import { layoutFromCells } from "./no-header.ts";
import { rowItems } from "./row-items.ts";
import { filledCount, type Row, sampleOf, widthOf } from "./rows.ts";

const PREVIEW_ROWS = 6;
const PREVIEW_CELL_CHARS = 120;

export interface QuestionTable {
  readonly rows: readonly Row[];
  readonly format: Phrase;
  /** The cells were cut from text, where a separator without quotes pushes the later ones along. */
  readonly wasSplit?: boolean;
}

/** Reads rows from any source: CSV, a sheet, pasted cells or JSON records. */
export function readTable({ rows, format, wasSplit }: QuestionTable, options: ReadOptions): Reading {
  const { header, body, notes } = divide(rows, options.headerLine);

  const layout = layoutOf(header, body, options.columns);

  const shown = [...(header ? [header] : []), ...body.slice(0, PREVIEW_ROWS)];
  const roles = Array.from({ length: Math.max(widthOf(shown), layout.columns.length) }, (_, index) => {
    return layout.columns[index]?.role ?? "unused";
  });
  const table: TableTop = {
    headerLine: header?.line ?? 0,
    roles,
    rows: shown.map(({ line, cells }) => ({
      line,
      cells: roles.map((_, index) => cells[index]?.slice(0, PREVIEW_CELL_CHARS) ?? ""),
    })),
  };
  if (body.length === 0) return { format, items: [], notes };

  const fault = layoutFault(layout);
  const found =
    fault === undefined
      ? rowItems(body, layout, wasSplit ? header?.cells.length : undefined, options.columns !== undefined)
      : { fault };
  if ("fault" in found)
    throw new Unreadable((words) => words.refusedFile.ambiguous(found.fault(words)), table);
  return { format, items: found.items, notes: [...notes, ...layout.notes, ...found.notes], table };
}

function layoutOf(header: Row | undefined, body: readonly Row[], pointed: ReadOptions["columns"]): Layout {
  if (pointed) return pointedLayout(pointed, header);
  const sample = sampleOf(body);
  const speaks = header?.cells.some(
    (cell) => !["unused", "choice", undefined].includes(readHeading(cell)?.role),
  );
  return header && speaks ? layoutFromHeader(header, sample) : layoutFromCells(body, sample);
}

/** Parts the header from the questions, and drops what is neither: titles, help text and repeats of the header. */
function divide(
  rows: readonly Row[],
  headerLine: number | undefined,
): { header?: Row; body: Row[]; notes: Phrase[] } {
  const start = rows.findIndex((row) => filledCount(row) > 1 && !row.cells[0]?.startsWith("# "));
  const untitled = rows.slice(Math.max(0, start));
  const header =
    headerLine === undefined
      ? (findHeader(rows) ?? (looksLikeHeader(untitled) ? untitled[0] : undefined))
      : rows.find(({ line }) => line === headerLine);
  if (headerLine && !header) throw new Unreadable((words) => words.refusedFile.emptyHeaderLine(headerLine));

  const firstLine = (header ?? untitled[0])?.line ?? 0;
  const above = rows.filter(
    (row) => row.line < firstLine && (!header || filledCount(row) >= filledCount(header)),
  );
  const notes = above.slice(0, 1).map(
    ({ line, cells }): Phrase =>
      (words) =>
        words.note.title(line, quoted(cells.join(" ").trim()), above.length - 1),
  );
  if (!header) return { body: untitled, notes };

  const repeatsHeader = ({ cells }: Row) =>
    header.cells.every((name, index) => name === (cells[index] ?? ""));
  const body = rows.slice(rows.indexOf(header) + 1).filter((row) => !repeatsHeader(row));
  if (body[0]?.cells.some((cell) => /^text (of the question|for option 1)\b/i.test(cell))) body.shift();
  if (!header.cells.some((name) => name.toLowerCase() === EXPORT_HEADING.toLowerCase()))
    return { header, body, notes };
  return { header, body: body.map(({ line, cells }) => ({ line, cells: cells.map(unguarded) })), notes };
}
