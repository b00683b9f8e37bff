import type { Phrase } from "../../../words/phrase.ts";
import { type Item, skipOf } from "../bank.ts";
import { lazily } from "../pile.ts";
import { plainWord, quoted, shareOf } from "../text.ts";
import type { Answers } from "./answer-key.ts";
import { answersReader, type Found, type Source } from "./answers.ts";
import { acceptedReader, cellsReader } from "./choices.ts";
import { type Column, columnsWith, type Layout } from "./layout.ts";
import { cellAt, filledCount, PLACED_PICTURE, type Row } from "./rows.ts";
import { shiftFinder } from "./shifted.ts";

const UNPLAYABLE_TYPE =
  /^(poll|survey|umfrage|sondage|encuesta|open[ -]?ended|essay|draw|match|zuordnung|reorder|order|puzzle|slide|word ?cloud|drag|hotspot|label|categori[sz]e|graph|(audio|video)[ -]?response)/;
/** Above this share, the extra cells are a column with no heading. */
const MOST_ROWS = 0.8;
const TYPED_ANSWER_TYPE = /^(fill|blank|short|type[ -]?answer)/;
const NO_FILE = /^([-–—.\s]*|none|no|n\/?a|null|nan|false|0)$/i;

/** One item for each row that holds a question or an answer. A row is expected to end by `headerWidth`. */
export function rowItems(
  body: Iterable<Row>,
  bodySample: readonly Row[],
  { columns }: Layout,
  source: Source & { readonly wasSplit?: boolean; readonly headerWidth?: number },
): Found<{ items: Iterable<Item> }> {
  const column = (role: Column["role"]) => columnsWith(columns, role)[0]?.index;
  const [question, category, type] = [column("question"), column("category"), column("type")];
  const [pictures, clips] = [columnsWith(columns, "picture"), columnsWith(columns, "audio")];
  const answering = columnsWith(columns, "answer", "choice", "wrong");
  const telling = [...columnsWith(columns, "question"), ...answering, ...pictures, ...clips];
  const tells = (row: Row) => telling.some(({ index }) => cellAt(row, index) !== "");
  const sample = bodySample.filter(tells);
  const found = answersReader(sample, columns, source);
  if ("fault" in found) return found;
  const readChoices = cellsReader(columnsWith(columns, "choice"), []);
  const readAccepted = acceptedReader(columnsWith(columns, "accepted"));
  const isShifted = shiftFinder(columns, sample, source.wasSplit === true);
  const width = Math.max(source.headerWidth ?? Number.POSITIVE_INFINITY, columns.findLastIndex(isUsed) + 1);

  // A separator in a closing remark moves nothing that we read. If it moved the key, that would name no choice.
  const endsInRemark = columnsWith(columns, "choice").length > 0 && columns[width - 1]?.role === "unused";
  const overflows = ({ cells }: Row) => cells.length > width && cells.slice(width).some(Boolean);
  const mayOverflow = endsInRemark || shareOf(sample, overflows) > MOST_ROWS;
  const cellsIn = (row: Row, some: readonly Column[]) => some.map(({ index }) => cellAt(row, index));
  const filesIn = (row: Row, some: readonly Column[]) =>
    cellsIn(row, some).flatMap((name) => (NO_FILE.test(name) ? [] : { name }));

  const itemOf = (row: Row): Item => {
    const files = { pictures: filesIn(row, pictures), clips: filesIn(row, clips) };
    const skip = (reason: Phrase) => ({
      ...skipOf(row.line, reason, cellAt(row, question), cellsIn(row, answering), cellAt(row, category)),
      ...files,
    });
    const kind = plainWord(cellAt(row, type));
    if (UNPLAYABLE_TYPE.test(kind))
      return skip((words) => words.skip.unplayableType(quoted(cellAt(row, type))));
    if (!mayOverflow && overflows(row)) return skip((words) => words.skip.extraCells);
    if (isShifted(row)) return skip((words) => words.skip.shifted);
    if (answering.some(({ index }) => PLACED_PICTURE.test(cellAt(row, index))))
      return skip((words) => words.skip.mediaInAnswers);
    let answers: Answers = found.read(row);
    // Quizizz lists the accepted spellings of a typed answer as its options.
    if ("reason" in answers && TYPED_ANSWER_TYPE.test(kind)) answers = { right: readChoices(row), wrong: [] };
    if ("reason" in answers)
      return skip(filledCount(row) > 1 ? answers.reason : (words) => words.skip.noRightAnswer);
    return {
      line: row.line,
      question: PLACED_PICTURE.test(cellAt(row, question)) ? "" : cellAt(row, question),
      right: answers.right,
      wrong: answers.wrong,
      accepted: readAccepted(row),
      category: cellAt(row, category),
      ...files,
    };
  };
  return { items: lazily(body, (row) => (tells(row) ? [itemOf(row)] : [])), notes: found.notes };
}

function isUsed({ role }: Column): boolean {
  return role !== "unused";
}
