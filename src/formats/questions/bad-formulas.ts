import temml from "temml";
import { hasMaths, stretchesOf } from "../../../machines/rules/maths.ts";
import type { Question } from "../../../machines/rules/question.ts";
import { TEX_OPTIONS } from "../../protocol/maths.ts";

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

/** The first formula of a question that will show as it was typed. */
export function badFormulaOf({ question, answer, wrong }: Question): string | undefined {
  return [question, answer, ...wrong].map(badFormulaIn).find(Boolean);
}
