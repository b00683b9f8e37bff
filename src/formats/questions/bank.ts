import type { Question } from "../../../machines/rules/question.ts";
import type { ColumnRole, TableTop } from "../../protocol/columns.ts";
import type { Words } from "../../words/catalogues.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";

export interface Skipped<Text = Phrase> {
  /** The line of the file, or the row of the sheet, counted from 1. */
  readonly line: number;
  readonly reason: Text;
}

export interface Bank<Text = Phrase> {
  /** The kind of file, in words for the user. */
  readonly format: Text;
  readonly questions: Question[];
  readonly skipped: Skipped<Text>[];
  /** Whatever the reader had to assume, in sentences for the user. */
  readonly notes: Text[];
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
  readonly format: Phrase;
  readonly items: readonly Item[];
  readonly notes: readonly Phrase[];
  readonly table?: TableTop;
}

/** Why a file cannot be read. `inspectQuestions` adds the file's name. */
export class Unreadable extends Problem {
  constructor(
    readonly why: Phrase,
    /** Present when pointing at the columns would help. */
    readonly table?: TableTop,
    file?: string,
  ) {
    super(file === undefined ? why : (words) => words.refusedFile.cannotRead(file, why(words)));
  }
}

/** Several sheets of a workbook may make the same note, which is said once. */
export function bankInWords(words: Words, { format, skipped, notes, ...rest }: Bank): Bank<string> {
  return {
    ...rest,
    format: format(words),
    skipped: skipped.map(({ line, reason }) => ({ line, reason: reason(words) })),
    notes: [...new Set(notes.map((note) => note(words)))],
  };
}
