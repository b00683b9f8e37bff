import type { TableTop } from "../../../protocol/columns.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { type Reading, type ReadOptions, Unreadable } from "../bank.ts";
import { EXPORT_HEADING, unguarded } from "../csv-export.ts";
import { firstOf, lazily } from "../pile.ts";
import { quoted } from "../text.ts";
import { areHtmlCards, cardItems, cardLayout } from "./cards.ts";
import { findHeader, looksLikeHeader } from "./header.ts";
import { layoutFromHeader } from "./header-layout.ts";
import { readHeading } from "./heading.ts";
import { type Layout, layoutFault, pointedLayout } from "./layout.ts";
import { layoutFromCells } from "./no-header.ts";
import { hasARowForEachChoice } from "./row-for-each-choice.ts";
import { rowItems } from "./row-items.ts";
import { filledCount, type Row, sampleOf, widthOf } from "./rows.ts";

const PREVIEW_ROWS = 6;
const PREVIEW_CELL_CHARS = 120;
/** The header and the first question are looked for in so many rows. */
const TOP_ROWS = 1000;

export interface QuestionTable {
  /** Can be walked more than once. */
  readonly rows: Iterable<Row>;
  readonly format: Phrase;
  /** The cells were cut from text, where a separator without quotes pushes the later ones along. */
  readonly wasSplit?: boolean;
  readonly byProgram?: boolean;
  /** Whether the cells are HTML, where the file says so. */
  readonly html?: boolean;
}

/** Reads rows from any source: CSV, a sheet, pasted cells or JSON records. */
export function readTable(
  { rows, format, wasSplit, byProgram, html }: QuestionTable,
  options: ReadOptions,
): Reading {
  const { header, body, notes } = divide(rows, options.headerLine);
  const sample = sampleOf(body);
  const isHtml = html ?? (!header && areHtmlCards(sample));
  const layout = options.columns
    ? pointedLayout(options.columns, header, sample)
    : isHtml
      ? cardLayout(sample)
      : layoutOf(header, sample, options.headerLine === undefined || byProgram === true);

  const shown = [...(header ? [header] : []), ...firstOf(body, PREVIEW_ROWS)];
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
  if (sample.length === 0) return { format, items: [], notes };

  if (!options.columns && hasARowForEachChoice(layout, sample))
    throw new Unreadable((words) => words.refusedFile.rowForEachChoice);
  const fault = layoutFault(layout);
  const source = {
    wasSplit,
    headerWidth: wasSplit ? header?.cells.length : undefined,
    pointed: options.columns !== undefined,
    byProgram,
  };
  const found = fault === undefined ? rowItems(body, sample, layout, source) : { fault, likelier: undefined };
  if ("fault" in found) {
    const guess = found.likelier ? roles.with(found.likelier.index, found.likelier.role) : roles;
    throw new Unreadable((words) => words.refusedFile.ambiguous(found.fault(words)), {
      table: { ...table, roles: guess },
    });
  }
  const items = isHtml ? cardItems(found.items) : found.items;
  return { format, items, notes: [...notes, ...layout.notes, ...found.notes], table };
}

function layoutOf(header: Row | undefined, sample: readonly Row[], mayDoubtHeader: boolean): Layout {
  const speaks = header?.cells.some(
    (cell) => !["unused", "choice", undefined].includes(readHeading(cell)?.role),
  );
  if (header && speaks) return layoutFromHeader(header, sample);
  const guess = layoutFromCells(sample);
  return header && mayDoubtHeader
    ? { ...guess, doubt: (words) => words.ambiguity.unknownHeadings(header.line) }
    : guess;
}

/** Parts the header from the questions, and drops what is neither: titles, help text and repeats of the header. */
function divide(
  rows: Iterable<Row>,
  headerLine: number | undefined,
): { header?: Row; body: Iterable<Row>; notes: Phrase[] } {
  const top = firstOf(rows, TOP_ROWS);
  const start = top.findIndex((row) => filledCount(row) > 1 && !row.cells[0]?.startsWith("# "));
  const untitled = top.slice(Math.max(0, start));
  const header =
    headerLine === undefined
      ? (findHeader(top) ?? (looksLikeHeader(untitled) ? untitled[0] : undefined))
      : top.find(({ line }) => line === headerLine);
  if (headerLine && !header) throw new Unreadable((words) => words.refusedFile.emptyHeaderLine(headerLine));

  const firstLine = (header ?? untitled[0])?.line ?? 0;
  const above = top.filter(
    (row) => row.line < firstLine && (!header || filledCount(row) >= filledCount(header)),
  );
  const notes = above.slice(0, 1).map(
    ({ line, cells }): Phrase =>
      (words) =>
        words.note.title(line, quoted(cells.join(" ").trim()), above.length - 1),
  );
  if (!header) return { body: lazily(rows, (row) => (row.line < firstLine ? [] : [row])), notes };

  const next = top[top.indexOf(header) + 1];
  const isHelp = next?.cells.some((cell) => /^text (of the question|for option 1)\b/i.test(cell));
  const lastAbove = next && isHelp ? next.line : header.line;
  const isOurs = header.cells.some((name) => name.toLowerCase() === EXPORT_HEADING.toLowerCase());
  const body = lazily(rows, (row) => {
    if (row.line <= lastAbove || header.cells.every((name, index) => name === (row.cells[index] ?? "")))
      return [];
    return [isOurs ? { line: row.line, cells: row.cells.map(unguarded) } : row];
  });
  return { header, body, notes };
}
