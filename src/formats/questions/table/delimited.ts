import type { Phrase } from "../../../words/phrase.ts";
import { shareOf } from "../text.ts";
import { findHeader } from "./header.ts";
import { asks, filledCount, hasStrayQuotes, type Row } from "./rows.ts";
import { split } from "./split.ts";

const SNIFFED_CHARS = 64 * 1024;
const SNIFFED_LINES = 150;

interface Separator {
  readonly mark: string | RegExp;
  readonly format: Phrase;
  /** Taken off its score. */
  readonly handicap?: number;
}

const CSV: Phrase = (words) => words.format.csv;

/** Those least likely to be part of a sentence come first, and win a tie. */
const SEPARATORS: readonly Separator[] = [
  { mark: "\t", format: (words) => words.format.tabs },
  { mark: ";", format: (words) => words.format.semicolons },
  { mark: "|", format: (words) => words.format.bars },
  { mark: ",", format: CSV },
  // Quizlet quotes nothing, so only the missing space tells its comma from those in a definition.
  { mark: /,(?! )/, format: CSV },
  {
    mark: / [-–—=] |-{2,9}|\/{2,9}|:{2,9}|={2,9}|#{2,9}/,
    format: (words) => words.format.terms,
    handicap: 0.1,
  },
  // The files of chat quizzes. Beside a space or a digit, a star is more likely a product.
  ...[
    /(?<=[^\s#,;])#(?![\s#,;])/,
    /(?<=\S)`(?=\S)/,
    /(?<=[^\s,;])~(?=\S)/,
    /(?<=[?.:]|\p{L}{2})\*(?![\s*,;]|$)/u,
  ].map((mark): Separator => ({ mark, format: (words) => words.format.marks })),
];

export interface Delimited {
  readonly format: Phrase;
  /** Splitting is put off, since the text may yet prove to be in another format. */
  rows(): Iterable<Row>;
  readonly hasHeader: boolean;
  /** Whether many lines hold more than one cell. */
  readonly isTable: boolean;
  /** Whether nearly all do. */
  readonly isEven: boolean;
}

export function delimited(source: string, chosen?: string): Delimited {
  const hint = /^"?sep=(.)"?[,;\t]*$/im.exec(source.slice(0, source.indexOf("\n") + 1));
  const text = oneCardPerLine(hint ? source.slice(hint[0].length) : source);
  const named = chosen ?? hint?.[1];
  const start = text.trimStart().slice(0, SNIFFED_CHARS).split("\n", SNIFFED_LINES).join("\n");
  const best = (named ? [{ mark: named, format: CSV }] : SEPARATORS)
    .map((separator) => ({ ...separator, ...trySeparator(start, separator) }))
    .reduce((leader, next) => (next.score > leader.score ? next : leader));
  return { ...best, rows: () => split(text, best.mark) };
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
  { mark, handicap = 0 }: Separator,
): Omit<Delimited, "format" | "rows"> & { score: number } {
  const rows = [...split(text, mark)];
  const header = findHeader(rows);
  const widths = new Map<number, number>();
  for (const row of rows) {
    if (filledCount(row) > 1) widths.set(row.cells.length, (widths.get(row.cells.length) ?? 0) + 1);
  }
  const severalCells = shareOf(rows, (row) => filledCount(row) > 1);
  const sameWidth = Math.max(0, ...widths.values()) / Math.max(1, rows.length);
  const strayQuotes = shareOf(rows, hasStrayQuotes);
  const wholeQuestions = shareOf(rows, (row) => row.cells.slice(0, -1).some(asks));
  const tabBonus = mark === "\t" && severalCells >= 0.5 ? 1 : 0;
  const isProse = mark === "," && !/,\S/.test(text);
  const score =
    (header ? 4 : 0) +
    severalCells +
    (sameWidth - strayQuotes + wholeQuestions) / 2 +
    tabBonus -
    handicap -
    (isProse ? 0.05 : 0);
  return {
    score,
    hasHeader: header !== undefined,
    isTable: severalCells >= 0.4,
    isEven: severalCells >= 0.9,
  };
}
