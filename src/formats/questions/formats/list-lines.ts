import { NO_BREAK_SPACES, numberedLines } from "../text.ts";

const BOLD = /(?<![\w*])\*\*(?=\S)(.+?)\*\*(?![\w*])/g;
const WHOLLY_BOLD = /^(?:[-*+•] +)?(?:\(?\w[.)] *)?\*\*[^*]+\*\*$/;
const NAMED_NUMBER =
  /^(?:(?:q|question|frage|pregunta|pergunta|domanda|vraag)\.? ?#?(\d{1,4}) ?(?:[.):]|[-–] |$|(?= \p{Lu}))|(?:q|question|frage|pregunta|pergunta|domanda|vraag|[fpv]) ?:|q[.)] )\s*/iu;
const BARE_NUMBER = /^\(?(\d{1,4})\\?(?:\)|\.(?!\d))\s*/;

/** A line of a list that is not blank, without Markdown's marks. A block of code counts as one line. */
export interface Line {
  readonly line: number;
  readonly text: string;
  readonly afterGap: boolean;
  readonly isHeading?: boolean;
  readonly isBold?: boolean;
  readonly isCode?: boolean;
}

export function* linesOf(source: string): Generator<Line> {
  let afterGap = false;
  let code: { line: number; lines: string[] } | undefined;
  for (const [line, raw] of numberedLines(source)) {
    const typed = raw.replace(NO_BREAK_SPACES, " ").trim();
    const isFence = /^```[^`]*$/.test(typed);
    if (code && !isFence) code.lines.push(raw);
    else if (isFence && !code) code = { line, lines: [] };
    else if (!code && /^([-*_=]{3,}|<\/?(details|p|br)\/?>|<!--.*-->)?$/.test(typed)) afterGap = true;
    else {
      const isHeading = /^#{1,6} /.test(typed);
      const text = typed.replace(/^#{1,6} +/, "").replace(BOLD, "$1");
      yield code
        ? { line: code.line, text: code.lines.join("\n"), afterGap, isCode: true }
        : { line, text, afterGap, isHeading, isBold: WHOLLY_BOLD.test(typed) };
      [afterGap, code] = [false, undefined];
    }
  }
  if (code) yield { line: code.line, text: code.lines.join("\n"), afterGap, isCode: true };
}

/** "Q3.", "Question:" or "3)" before a question. The first two say that it is one, and the last may be any item's. */
export function labelOf({
  text,
  isCode,
}: Line): { number?: number; isNamed: boolean; rest: string } | undefined {
  const named = isCode ? null : NAMED_NUMBER.exec(text);
  const label = named ?? (isCode ? null : BARE_NUMBER.exec(text));
  if (!label) return undefined;
  return {
    number: label[1] ? Number(label[1]) : undefined,
    isNamed: named !== null,
    rest: text.slice(label[0].length),
  };
}
