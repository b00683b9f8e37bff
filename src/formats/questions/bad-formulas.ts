import temml from "temml";
import { hasMaths, stretchesOf } from "../../../machines/rules/maths.ts";
import type { Question } from "../../../machines/rules/question.ts";
import { TEX_OPTIONS } from "../../protocol/maths.ts";
import type { Phrase } from "../../words/phrase.ts";

function isBadTex(tex: string): boolean {
  try {
    temml.renderToString(tex, TEX_OPTIONS);
    return false;
  } catch {
    return true;
  }
}

/** Also finds a formula that is opened and never closed. */
function badFormulaIn(text: string): string | undefined {
  if (!hasMaths(text) && !text.includes("\\(")) return undefined;
  return stretchesOf(text).find(({ typed, tex }) => (tex === null ? typed.includes("\\(") : isBadTex(tex)))
    ?.typed;
}

/** Says how many questions have a formula that will show as it was typed, and which is the first. */
export function badFormulaNotes(questions: readonly Question[]): Phrase[] {
  const found = questions.flatMap(({ question, answer, wrong }, index) => {
    const typed = [question, answer, ...wrong].map(badFormulaIn).find(Boolean);
    return typed ? [{ number: index + 1, typed }] : [];
  });
  const [first] = found;
  const count = found.length;
  return first ? [(words) => words.media.badFormulas(count, first.number, first.typed)] : [];
}
