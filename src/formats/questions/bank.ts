import type { Question } from "../../../machines/rules/question.ts";
import type { ColumnRole, TableTop } from "../../protocol/columns.ts";
import { UserError } from "../../system/user-error.ts";

export interface Skipped {
  /** The line of the file, or the row of the sheet, counted from 1. */
  readonly line: number;
  readonly reason: string;
}

export interface Bank {
  /** The kind of file, in words for the user. */
  readonly format: string;
  readonly questions: Question[];
  readonly skipped: Skipped[];
  /** Whatever the reader had to assume, in sentences for the user. */
  readonly notes: string[];
  /** Present when the file was one table. */
  readonly table?: TableTop;
}

/** What the user says about a file that does not speak for itself. */
export interface ReadOptions {
  /** One role for each column, from the left. */
  readonly columns?: readonly ColumnRole[];
  /** 0 says that there is no header. */
  readonly headerLine?: number;
  readonly sheet?: string;
  readonly separator?: string;
  readonly encoding?: string;
}

/** A question as its file gives it, before it is known to be playable. */
export interface Draft {
  readonly line: number;
  readonly sheet?: string;
  readonly question: string;
  readonly right: readonly string[];
  readonly wrong: readonly string[];
  /** Answers worth part of the marks, which are offered neither as right nor as wrong. */
  readonly partlyRight?: readonly string[];
  readonly category?: string;
}

export type Item = Draft | (Skipped & { readonly sheet?: string });

/** What the reader of one format finds. */
export interface Reading {
  readonly format: string;
  readonly items: readonly Item[];
  readonly notes: readonly string[];
  readonly table?: TableTop;
}

/** Why a file cannot be read. `readQuestions` puts the file's name in front. */
export class Unreadable extends UserError {
  /** Present when pointing at the columns would help. */
  readonly table: TableTop | undefined;
  /** The message without the file's name. */
  override readonly cause: string;

  constructor(message: string, table?: TableTop, cause = message) {
    super(message);
    this.cause = cause;
    this.table = table;
  }
}
