import type { Question } from "../../../machines/rules/question.ts";

export interface Skipped {
  /** The line of the file, or the row of the sheet, counted from 1. */
  readonly line: number;
  readonly reason: string;
}

export interface Bank {
  readonly questions: Question[];
  readonly skipped: Skipped[];
  /** Whatever the reader had to assume, in sentences for the user. */
  readonly notes: string[];
}
