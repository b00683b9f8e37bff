import { MAX_COLUMNS } from "../limits.ts";
import { findHeader } from "../table/header.ts";
import { type Row, widthOf } from "../table/rows.ts";

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
}

/** A picture in or over a cell, with its path in the workbook. */
export interface Placed {
  readonly line: number;
  readonly column: number;
  readonly path: string;
}

/**
 * Writes each picture's path into its cell, as if the author had named a file there. Where the cell has text, the path
 * goes to the right of the table. Pictures down to the header are logos.
 */
export function withPictures(rows: readonly Row[], placed: readonly Placed[]): readonly Row[] {
  if (placed.length === 0) return rows;
  const headerLine = findHeader(rows)?.line ?? 0;
  const width = widthOf(rows);
  const byLine = new Map(rows.map(({ line, cells }) => [line, [...cells]]));
  for (const { line, column, path } of placed) {
    if (line <= headerLine) continue;
    const cells = byLine.get(line) ?? [];
    const place =
      column < MAX_COLUMNS && !cells[column] ? column : Math.max(width, cells.findLastIndex(Boolean) + 1);
    while (cells.length < place) cells.push("");
    cells[place] = path;
    byLine.set(line, cells);
  }
  return [...byLine].map(([line, cells]) => ({ line, cells })).sort((a, b) => a.line - b.line);
}
