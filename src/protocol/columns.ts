/** What a column of a question table can hold. */
export const COLUMN_ROLES = [
  "question",
  /** The right answer. Beside choices it may also be a choice's letter or number. */
  "answer",
  /** The letter or number of the right choice, and never its text. */
  "position",
  /** The number of the right choice, counted from 0. */
  "index",
  /** A choice, right or wrong. */
  "choice",
  "wrong",
  /** Other answers that are right when typed. */
  "accepted",
  "category",
  /** The kind of question, such as "Poll". */
  "type",
  "picture",
  "audio",
  "unused",
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** The top of a table and how it was understood, so that a user can point at its columns. */
export interface TableTop {
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
  /** 0 when there is no header. */
  readonly headerLine: number;
  readonly roles: readonly ColumnRole[];
}

/** Where the roles on offer count the right choice from 0, the same roles counting from 1. */
export function countedFromOne(roles: readonly ColumnRole[]): ColumnRole[] | undefined {
  return roles.includes("index") ? roles.map((role) => (role === "index" ? "position" : role)) : undefined;
}

/** A column's name in a spreadsheet: A, B, … Z, AA. */
export function columnLetter(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetter(Math.floor(column / 26) - 1) + last;
}
