import type { ColumnRole } from "../../../protocol/columns.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { quoted, shareOf } from "../text.ts";
import { positionsIn } from "./answer-key.ts";
import { readHeading } from "./heading.ts";
import { type Column, columnsWith, type Layout } from "./layout.ts";
import { cellAt, filledIn, isNumber, type Row, widthOf } from "./rows.ts";

/** Gives each column the role that its heading names, and settles headings that compete. */
export function layoutFromHeader(header: Row, sample: readonly Row[]): Layout {
  const notes: Phrase[] = [];
  const columns: Column[] = [];
  for (let index = 0; index < widthOf([header, ...sample]); index++) {
    const name = cellAt(header, index);
    const before = columns.at(-1);
    // A merged heading such as "Wrong answers" also covers the unnamed columns to its right.
    const spans =
      name === "" && before && before.label === undefined && (before.plural || before.role === "wrong");
    columns.push(spans ? { ...before, index } : { role: "unused", ...readHeading(name), index, name });
  }
  const demote = (losers: readonly Column[]) => {
    for (const column of losers) column.role = "unused";
  };

  const questions = columnsWith(columns, "question");
  const worded = questions.filter(
    ({ index }) => shareOf(filledIn(sample, index), (cell) => !isNumber(cell)) > 0,
  );
  const candidates = worded.length > 0 ? worded : questions;
  const plain = candidates.filter(({ weak }) => !weak);
  demote(questions.filter((column) => !(plain.length > 0 ? plain : candidates).includes(column)));
  if (questions.length === 0) notes.push(...adoptLongestAsQuestion(columns, sample));

  settleAnswers(columns);
  const choices = columnsWith(columns, "choice");
  if (choices.some(({ weak }) => !weak) || columnsWith(columns, "wrong").length > 0)
    demote(choices.filter(({ weak }) => weak));
  // In "Right answer, Answer 2, Answer 3", the right answer is the first choice and names none of the others.
  const numberedOn = columnsWith(columns, "choice");
  const hasAnswer = columnsWith(columns, "answer").length > 0;
  if (hasAnswer && numberedOn.every(({ label = 1 }) => label > 1)) setRole(numberedOn, "wrong");
  demote(columnsWith(columns, "category").slice(1));

  const unused = columns.filter(({ role, name, index }) => {
    return role === "unused" && name !== "" && filledIn(sample, index).some((cell) => !isNumber(cell));
  });
  if (namesOneOf(unused, columns, sample)) {
    setRole(unused, "choice");
    return {
      columns,
      notes,
      doubt: (words) => words.ambiguity.unknownChoices,
    };
  }
  if (unused.length > 0)
    notes.push((words) => words.note.unusedColumns(unused.map(({ name }) => quoted(name)).join(", ")));
  return { columns, notes };
}

/** Without this, a table whose choices have headings that we lack would play "B" as a right answer. */
function namesOneOf(unused: readonly Column[], columns: readonly Column[], sample: readonly Row[]): boolean {
  const [key] = columnsWith(columns, "answer");
  if (!key || unused.length < 2 || columnsWith(columns, "choice", "wrong").length > 0) return false;
  const names = (row: Row) => {
    const cell = cellAt(row, key.index);
    const isPosition = positionsIn(cell)?.positions.every((position) => position <= unused.length);
    return isPosition || unused.some(({ index }) => cell !== "" && cellAt(row, index) === cell);
  };
  return shareOf(sample, names) > 0.8;
}

/** A bare "Answer" is the right answer when it stands alone, and a choice when it does not. */
function settleAnswers(columns: readonly Column[]): void {
  const bare = columnsWith(columns, "answer").filter(({ weak }) => weak);
  const hasPlainAnswer = columnsWith(columns, "answer", "position").length > bare.length;
  const hasChoices = columnsWith(columns, "choice", "wrong").length > 0;
  const [onlyChoice, ...otherChoices] = columnsWith(columns, "choice");
  const sameName = bare.length > 1 && bare.every(({ name }) => name === bare[0]?.name);
  if (sameName || (hasPlainAnswer && !hasChoices)) setRole(bare, "choice");
  // In "Q, A" and in "Answer 1, Wrong 1, Wrong 2", the lone choice is the answer.
  if (onlyChoice && !onlyChoice.plural && otherChoices.length === 0 && !hasPlainAnswer && bare.length === 0) {
    setRole([onlyChoice], "answer");
  }
}

function setRole(columns: readonly Column[], role: ColumnRole): void {
  for (const column of columns) Object.assign(column, { role, weak: false });
}

function adoptLongestAsQuestion(columns: readonly Column[], sample: readonly Row[]): Phrase[] {
  const length = ({ index }: Column) =>
    filledIn(sample, index)
      .filter((cell) => !isNumber(cell))
      .join("").length;
  const [longest] = columnsWith(columns, "unused").sort((a, b) => length(b) - length(a));
  if (!longest || length(longest) === 0) return [];
  longest.role = "question";
  return [(words) => words.note.adoptedQuestion(quoted(longest.name))];
}
