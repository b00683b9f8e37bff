/** A row with at least one filled cell. Cells are trimmed. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export function cellAt(row: Row, column: number | undefined): string {
  return column === undefined ? "" : (row.cells[column] ?? "");
}

export function filledCount(row: Row): number {
  return row.cells.filter(Boolean).length;
}

/** Up to the last filled cell. */
export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1), 0);
}

export function filledIn(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => cellAt(row, column)).filter(Boolean);
}

export function isNumber(cell: string): boolean {
  return /^-?\d+([.,]\d+)?$/.test(cell);
}

const SAMPLED_ROWS = 500;

/** Rows from all over a table, few enough to judge its layout in constant time. */
export function sampleOf(rows: readonly Row[]): Row[] {
  const step = Math.ceil(rows.length / SAMPLED_ROWS);
  return rows.filter((_, index) => index % step === 0);
}
