import { shareOf } from "../text.ts";
import { columnsWith, type Layout } from "./layout.ts";
import { cellAt, filledIn, type Row } from "./rows.ts";

const FLAG = /^(true|false|yes|no|[01tfynx*✓])$/i;
const SAYS_WHICH = /correct|right|richtig/i;

/** As a database keeps them: the question again or left blank, one choice, and a flag for whether that is right. */
export function hasARowForEachChoice({ columns }: Layout, sample: readonly Row[]): boolean {
  const [question] = columnsWith(columns, "question");
  const flags = columns.find(({ name, index }) => {
    const cells = filledIn(sample, index);
    return SAYS_WHICH.test(name) && cells.length > 0 && cells.every((cell) => FLAG.test(cell));
  });
  const others = columnsWith(columns, "answer", "choice").filter((column) => column !== flags);
  if (!question || !flags || others.length !== 1 || others[0]?.plural) return false;
  const asked = sample.map((row) => cellAt(row, question.index));
  return shareOf([...asked.entries()], ([index, text]) => text === "" || text === asked[index - 1]) >= 0.4;
}
