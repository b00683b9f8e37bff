import type { Item } from "../bank.ts";
import { plainWord, quoted, shareOf } from "../text.ts";
import type { Answers } from "./answer-key.ts";
import { type Found, readAnswers } from "./answers.ts";
import { cellsReader } from "./choices.ts";
import { type Column, columnsWith, type Layout } from "./layout.ts";
import { cellAt, filledCount, type Row } from "./rows.ts";

const UNPLAYABLE_TYPE =
  /^(poll|survey|umfrage|sondage|encuesta|open[ -]?ended|essay|draw|match|zuordnung|reorder|order|puzzle|slide|word ?cloud|drag|hotspot|label|categori[sz]e|graph|audio|video)/;
/** Above this share, the extra cells are a column with no heading. */
const MOST_ROWS = 0.8;
const TYPED_ANSWER_TYPE = /^(fill|short|type[ -]?answer)/;

/** One item for each row that holds a question or an answer. A row is expected to end by `headerWidth`. */
export function rowItems(
  body: readonly Row[],
  { columns }: Layout,
  headerWidth: number | undefined,
  pointed: boolean,
): Found<{ items: Item[] }> {
  const column = (role: Column["role"]) => columnsWith(columns, role)[0]?.index;
  const [question, category, type] = [column("question"), column("category"), column("type")];
  const pictures = columnsWith(columns, "picture");
  const telling = columnsWith(columns, "question", "answer", "choice", "wrong", "picture");
  const rows = body.filter((row) => telling.some(({ index }) => cellAt(row, index) !== ""));
  const found = readAnswers(rows, columns, pointed);
  if ("fault" in found) return found;
  const readChoices = cellsReader(columnsWith(columns, "choice"), []);
  const width = Math.max(headerWidth ?? Number.POSITIVE_INFINITY, columns.findLastIndex(isUsed) + 1);

  // A separator in a closing remark moves nothing that we read. If it moved the key, that would name no choice.
  const endsInRemark = columnsWith(columns, "choice").length > 0 && columns[width - 1]?.role === "unused";
  const overflows = ({ cells }: Row) => cells.length > width && cells.slice(width).some(Boolean);
  const mayOverflow = endsInRemark || shareOf(rows, overflows) > MOST_ROWS;

  const items = rows.map((row, index): Item => {
    const { line } = row;
    const kind = plainWord(cellAt(row, type));
    if (UNPLAYABLE_TYPE.test(kind))
      return { line, reason: (words) => words.skip.unplayableType(quoted(cellAt(row, type))) };
    if (pictures.some(({ index }) => /[./]\w{2}/.test(cellAt(row, index))))
      return { line, reason: (words) => words.skip.picture };
    if (!mayOverflow && overflows(row)) {
      return {
        line,
        reason: (words) => words.skip.extraCells,
      };
    }
    let answers: Answers = found.answers[index] ?? { reason: (words) => words.skip.noRightAnswer };
    // Quizizz lists the accepted spellings of a typed answer as its options.
    if ("reason" in answers && TYPED_ANSWER_TYPE.test(kind)) answers = { right: readChoices(row), wrong: [] };
    if ("reason" in answers) {
      return { line, reason: filledCount(row) > 1 ? answers.reason : (words) => words.skip.noRightAnswer };
    }
    return { line, question: cellAt(row, question), ...answers, category: cellAt(row, category) };
  });
  return { items, notes: found.notes };
}

function isUsed({ role }: Column): boolean {
  return role !== "unused";
}
