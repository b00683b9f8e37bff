import type { Phrase } from "../../../words/phrase.ts";
import { checkRowCount, MAX_COLUMNS } from "../limits.ts";
import { lineBreaksIn, shareOf } from "../text.ts";
import { findHeader } from "./header.ts";
import { filledCount, type Row } from "./rows.ts";

const SNIFFED_CHARS = 64 * 1024;

interface Separator {
  readonly pattern: string;
  readonly format: Phrase;
}

/** Those least likely to be part of a sentence come first, and win a tie. */
const SEPARATORS: readonly Separator[] = [
  { pattern: "\t", format: (words) => words.format.tabs },
  { pattern: ";", format: (words) => words.format.semicolons },
  { pattern: "\\|", format: (words) => words.format.bars },
  { pattern: ",", format: () => "CSV" },
  // Quizlet quotes nothing, so only the missing space tells its comma from those in a definition.
  { pattern: ",(?! )", format: () => "CSV" },
  { pattern: " [-–—=] |-{2,9}|/{2,9}|:{2,9}|={2,9}|#{2,9}", format: (words) => words.format.terms },
];

export interface Delimited {
  readonly format: Phrase;
  /** Splitting is put off, since the text may yet prove to be in another format. */
  rows(): Row[];
  readonly hasHeader: boolean;
  /** Whether most lines hold more than one cell. */
  readonly isTable: boolean;
}

export function delimited(source: string, chosen?: string): Delimited {
  const hint = /^"?sep=(.)"?[,;\t]*$/im.exec(source.slice(0, source.indexOf("\n") + 1));
  const text = oneCardPerLine(hint ? source.slice(hint[0].length) : source);
  const named = chosen ?? hint?.[1];
  const candidates = named
    ? [{ pattern: named.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), format: () => "CSV" }]
    : SEPARATORS;
  const best = candidates
    .map((separator) => ({ ...separator, ...trySeparator(text.slice(0, SNIFFED_CHARS), separator) }))
    .reduce((leader, next) => (next.score > leader.score ? next : leader));
  return { ...best, rows: () => split(text, best.pattern) };
}

/** Quizlet can put semicolons between its cards instead of line breaks. */
function oneCardPerLine(text: string): string {
  if (text.length > SNIFFED_CHARS * 16 || text.trim().includes("\n")) return text;
  const cards = text.trim().split(";").filter(Boolean);
  const paired = (separator: string) => cards.every((card) => card.split(separator).length === 2);
  return cards.length > 2 && (paired("\t") || paired(",")) ? cards.join("\n") : text;
}

function trySeparator(
  text: string,
  { pattern }: Separator,
): { score: number; hasHeader: boolean; isTable: boolean } {
  const rows = split(text, pattern);
  const header = findHeader(rows);
  const widths = new Map<number, number>();
  for (const row of rows) {
    if (filledCount(row) > 1) widths.set(row.cells.length, (widths.get(row.cells.length) ?? 0) + 1);
  }
  const severalCells = shareOf(rows, (row) => filledCount(row) > 1);
  const sameWidth = Math.max(0, ...widths.values()) / Math.max(1, rows.length);
  const strayQuotes = shareOf(rows, (row) => row.cells.some((cell) => /[,;\t]"|"[,;\t]/.test(cell)));
  const tabBonus = pattern === "\t" && severalCells >= 0.5 ? 1 : 0;
  const score = (header ? 4 : 0) + severalCells + sameWidth / 2 - strayQuotes / 2 + tabBonus;
  return { score, hasHeader: header !== undefined, isTable: severalCells >= 0.4 };
}

/**
 * A cell counts as quoted only if its closing quote ends it. Pasted cells and Quizlet's exports hold
 * quotes that open and never close, which a strict CSV parser would let swallow the rows below.
 */
function split(text: string, pattern: string): Row[] {
  const cellEnd = new RegExp(`\n|${pattern}|$`, "g");
  const afterQuote = new RegExp(` *?(\n|${pattern}|$)`, "y");
  const rows: Row[] = [];
  let cells: string[] = [];
  let line = 1;
  let firstLine = 1;
  for (let at = 0; ; ) {
    let opening = at;
    while (text[opening] === " ") opening++;
    const closing = text[opening] === '"' ? closingQuote(text, opening) : -1;
    afterQuote.lastIndex = closing + 1;
    let end = closing < 0 ? undefined : afterQuote.exec(text)?.[1];
    let cell: string;
    if (end === undefined) {
      cellEnd.lastIndex = at;
      end = cellEnd.exec(text)?.[0] ?? "";
      cell = text.slice(at, cellEnd.lastIndex - end.length);
      at = cellEnd.lastIndex;
    } else {
      cell = text.slice(opening + 1, closing).replaceAll('""', '"');
      line += lineBreaksIn(cell);
      at = afterQuote.lastIndex;
    }
    if (cells.length < MAX_COLUMNS) cells.push(cell.trim());
    if (end !== "\n" && end !== "") continue;
    if (cells.some(Boolean) && !isMarkdownRule(cells)) checkRowCount(rows.push({ line: firstLine, cells }));
    if (end === "") return rows;
    cells = [];
    firstLine = ++line;
  }
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function isMarkdownRule(cells: readonly string[]): boolean {
  return cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell));
}
