import { type ColumnRole, columnLetter } from "../../../protocol/columns.ts";
import { AUDIO_NAME, PICTURE_NAME } from "../../../protocol/media-names.ts";
import type { Words } from "../../../words/catalogues.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { quoted, shareOf } from "../text.ts";
import { listsChoices } from "./choices.ts";
import { type Heading, readHeading } from "./heading.ts";
import { cellAt, filledIn, PLACED_PICTURE, type Row, widthOf } from "./rows.ts";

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
export function pointedLayout(
  roles: readonly ColumnRole[],
  header: Row | undefined,
  sample: readonly Row[],
): Layout {
  const columns = roles.map((role, index) => {
    const name = header ? cellAt(header, index) : "";
    const { label, plural } = readHeading(name) ?? {};
    return { role, index, name, label, plural };
  });
  const [[list, ...more], [key]] = [columnsWith(columns, "choice"), columnsWith(columns, "answer")];
  if (list && key && more.length === 0 && listsChoices(list, key, sample))
    Object.assign(list, { plural: true, name: "" });
  return { columns, notes: [] };
}

/** A column for each that the rows have, with no heading and no role yet. */
export function plainColumns(sample: readonly Row[]): Column[] {
  return Array.from({ length: widthOf(sample) }, (_, index) => ({ role: "unused", index, name: "" }));
}

/** Whether a column's cells name pictures or clips, whatever its heading. */
export function mediaRoleOf({ index }: Column, sample: readonly Row[]): "picture" | "audio" | undefined {
  const cells = filledIn(sample, index).filter((cell) => !/^(\W|none|null)$/i.test(cell));
  if (
    shareOf(
      cells,
      (cell) => PICTURE_NAME.test(cell) || PLACED_PICTURE.test(cell) || cell.startsWith("data:image"),
    ) >= 0.6
  )
    return "picture";
  return shareOf(cells, (cell) => AUDIO_NAME.test(cell)) >= 0.6 ? "audio" : undefined;
}

/** What keeps a layout from giving questions, if anything. */
export function layoutFault({ columns, doubt }: Layout): Phrase | undefined {
  const questions = columnsWith(columns, "question");
  if (doubt) return doubt;
  if (questions.length === 0) return (words) => words.ambiguity.noQuestion;
  if (questions.length > 1)
    return (words) => words.ambiguity.severalQuestions(questions.map((column) => columnName(words, column)));
  if (columnsWith(columns, "position", "index").length > 0 && columnsWith(columns, "choice").length === 0) {
    return (words) => words.ambiguity.noChoices;
  }
  return undefined;
}
