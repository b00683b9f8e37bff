import type { Question } from "../../../machines/rules/question.ts";
import type { ColumnRole, TableTop } from "../../protocol/columns.ts";
import type { Words } from "../../words/catalogues.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";

export interface Skipped<Text = Phrase> {
  /** The line of the file, or the row of the sheet, counted from 1. */
  readonly line: number;
  readonly reason: Text;
  /** As much of the question as could be made out, for the user to mend. */
  readonly typed?: Question;
}

/** All that is known of a file but its questions. */
export interface Summary<Text = Phrase> {
  /** The kind of file, in words for the user. */
  readonly format: Text;
  /** Whatever the reader had to assume, in sentences for the user. */
  readonly notes: readonly Text[];
  /** Present when the file was one table. */
  readonly table?: TableTop;
  /** Present when the file was text. */
  readonly encoding?: string;
}

export interface Findings<Text = Phrase> {
  readonly questions: Question[];
  readonly skipped: Skipped<Text>[];
  /** The pictures and clips that the questions name, by id. */
  readonly media: Map<string, Uint8Array>;
}

export interface Bank<Text = Phrase> extends Summary<Text>, Findings<Text> {}

/** What the user says about a file that does not speak for itself. */
export interface ReadOptions {
  /** One role for each column, from the left. */
  readonly columns?: readonly ColumnRole[];
  /** 0 says that there is no header. */
  readonly headerLine?: number;
  readonly sheet?: string;
  readonly separator?: string;
  readonly encoding?: string;
  /** Where the file lies, and with it the pictures and clips that it names. */
  readonly folder?: string;
  /** Give each picture and clip by the name that the file has for it, instead of its id. */
  readonly mediaByName?: boolean;
}

/** A picture or a clip. Without `bytes`, it is looked for by its name. */
export interface Attachment {
  readonly name: string;
  readonly bytes?: Uint8Array;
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
  readonly accepted?: readonly string[];
  readonly category?: string;
  readonly pictures?: readonly Attachment[];
  readonly clips?: readonly Attachment[];
}

export type Item = Draft | (Skipped & Pick<Draft, "sheet" | "pictures" | "clips">);

/** A file's bytes by its name, or why it may not be had. Undefined when there is none. */
export type Files = (name: string) => Uint8Array | Phrase | undefined;

/** What the reader of one format finds. */
export interface Reading extends Summary {
  /** Can be walked more than once. */
  readonly items: Iterable<Item>;
  /** What came in the same zip, workbook or document. */
  readonly files?: Files;
}

/** Why a file cannot be read. `inspectQuestions` adds the file's name. */
export class Unreadable extends Problem {
  constructor(
    readonly why: Phrase,
    /** What the user could correct: the columns, or the encoding. */
    readonly choices: Pick<Summary, "table" | "encoding"> = {},
    file?: string,
  ) {
    super(file === undefined ? why : (words) => words.refusedFile.cannotRead(file, why(words)));
  }
}

/** A skipped question, with its text and whatever may be its answers. */
export function skipOf(
  line: number,
  reason: Phrase,
  question: string,
  answers: readonly string[] = [],
  category?: string,
): Skipped {
  const typed = { question, answer: "", wrong: answers.filter(Boolean) };
  return { line, reason, typed: category ? { ...typed, category } : typed };
}

/** Several sheets of a workbook may make the same note, which is said once. */
export function summaryInWords(words: Words, { format, notes, table, encoding }: Summary): Summary<string> {
  return { format: format(words), notes: [...new Set(notes.map((note) => note(words)))], table, encoding };
}

export function naming(file: string, error: unknown): unknown {
  return error instanceof Unreadable ? new Unreadable(error.why, error.choices, file) : error;
}
