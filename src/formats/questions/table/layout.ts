import { type ColumnRole, columnLetter } from "../../../protocol/columns.ts";
import type { Words } from "../../../words/catalogues.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { quoted } from "../text.ts";
import { type Heading, readHeading } from "./heading.ts";
import { cellAt, type Row } from "./rows.ts";

export interface Column extends Omit<Heading, "role"> {
  role: ColumnRole;
  readonly index: number;
  /** The heading as typed, or "". */
  readonly name: string;
}

/** What each column of a table holds. */
export interface Layout {
  readonly columns: readonly Column[];
  readonly notes: readonly Phrase[];
  /** Why the layout is only a first guess, which the user must confirm. */
  readonly doubt?: Phrase;
}

export function columnsWith(columns: readonly Column[], ...roles: ColumnRole[]): Column[] {
  return columns.filter(({ role }) => roles.includes(role));
}

export function columnName(words: Words, { name, index }: Column): string {
  return words.ambiguity.column(columnLetter(index), name && quoted(name));
}

/** The user names the roles. A header still says which choice is B, wherever that column stands. */
export function pointedLayout(roles: readonly ColumnRole[], header: Row | undefined): Layout {
  const columns = roles.map((role, index) => {
    const name = header ? cellAt(header, index) : "";
    const { label, plural } = readHeading(name) ?? {};
    return { role, index, name, label, plural };
  });
  return { columns, notes: [] };
}

/** What keeps a layout from giving questions, if anything. */
export function layoutFault({ columns, doubt }: Layout): Phrase | undefined {
  const questions = columnsWith(columns, "question");
  if (doubt) return doubt;
  if (questions.length === 0) return (words) => words.ambiguity.noQuestion;
  if (questions.length > 1)
    return (words) => words.ambiguity.severalQuestions(questions.map((column) => columnName(words, column)));
  if (columnsWith(columns, "position").length > 0 && columnsWith(columns, "choice").length === 0) {
    return (words) => words.ambiguity.noChoices;
  }
  return undefined;
}
