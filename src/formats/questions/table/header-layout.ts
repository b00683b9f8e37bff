import type { ColumnRole } from "../../../protocol/columns.ts";
import type { Phrase } from "../../../words/phrase.ts";
import { quoted, shareOf } from "../text.ts";
import { positionsIn } from "./answer-key.ts";
import { readHeading } from "./heading.ts";
import { type Column, columnsWith, type Layout, mediaRoleOf } from "./layout.ts";
import { asks, cellAt, filledIn, isNumber, type Row, widthOf } from "./rows.ts";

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
    const heading = readHeading(name);
    const column: Column = { role: "unused", ...heading, index, name };
    const media = heading ? undefined : mediaRoleOf(column, sample);
    if (media) columns.push({ ...column, role: media });
    else columns.push(spans ? { ...before, index } : column);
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
  const adopted = questions.length === 0 ? adoptLongestAsQuestion(columns, sample) : undefined;
  if (adopted) notes.push((words) => words.note.adoptedQuestion(quoted(adopted.name)));

  if (columnsWith(columns, "answer", "position").length === 0)
    setRole(columnsWith(columns, "accepted").slice(0, 1), "answer");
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
  if (adopted && unused.length > 0 && shareOf(filledIn(sample, adopted.index), asks) < 0.5)
    return { columns, notes, doubt: (words) => words.ambiguity.noQuestion };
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

function adoptLongestAsQuestion(columns: readonly Column[], sample: readonly Row[]): Column | undefined {
  const length = ({ index }: Column) =>
    filledIn(sample, index)
      .filter((cell) => !isNumber(cell))
      .join("").length;
  const asking = ({ index }: Column) => Math.round(shareOf(filledIn(sample, index), asks));
  const [longest] = columnsWith(columns, "unused").sort(
    (a, b) => asking(b) - asking(a) || length(b) - length(a),
  );
  if (!longest || length(longest) === 0) return undefined;
  longest.role = "question";
  return longest;
}
