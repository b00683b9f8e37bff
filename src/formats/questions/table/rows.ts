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

export function asks(cell: string): boolean {
  return /[?？؟]["”»)]?$/.test(cell);
}

/** A sign that the row was cut at the wrong separator. */
export function hasStrayQuotes({ cells }: Row): boolean {
  return cells.some((cell) => /[,;\t]"|"[,;\t]/.test(cell));
}

/** What a cell holds for a picture that was placed in it: the picture's path in its workbook or document. */
export const PLACED_PICTURE = /^(xl\/media|word\/media|Pictures)\/[\w.-]+$/;

const SAMPLED_ROWS = 1000;

/** Rows from all over a table, few enough to judge its layout quickly. Every column that has a cell is among them. */
export function sampleOf(rows: Iterable<Row>): Row[] {
  const filled: boolean[] = [];
  let sample: { row: Row; rank: number }[] = [];
  let [count, bar] = [0, 2 ** 32];
  for (const row of rows) {
    // Every nth row would fall in step with a key that goes round A, B, C, D.
    let rank = Math.imul(count++, 0x9e3779b1) >>> 0;
    for (let index = 0; index < row.cells.length; index++) {
      if (!filled[index] && row.cells[index]) [filled[index], rank] = [true, 0];
    }
    if (rank >= bar || sample.push({ row, rank }) <= SAMPLED_ROWS) continue;
    bar /= 2;
    sample = sample.filter((kept) => kept.rank < bar);
  }
  return sample.map(({ row }) => row);
}
