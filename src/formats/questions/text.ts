import { stripVTControlCharacters } from "node:util";

const CONTROLS = /[^\P{Cc}\t\n]|[\u200b\ufeff]/gu;
export const NO_BREAK_SPACES = /[\u00a0\u2007\u202f]/g;
const NOT_PLAIN_ASCII = /[^\n -~]/;

/** Text as typed, without the differences that nobody can see. */
export function tidy(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return text.trim();
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(CONTROLS, "")
    .replace(NO_BREAK_SPACES, " ")
    .replace(/\p{Cs}/gu, "\ufffd")
    .normalize("NFC")
    .trim();
}

/** Lower case with no accents, for comparing a word with our own lists. */
export function plainWord(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

const QUOTED_CHARS = 40;

/** A user's text, short enough for a message. */
export function quoted(text: string): string {
  const start = text.slice(0, QUOTED_CHARS).replace(/\s+/g, " ");
  return `"${start}${text.length > QUOTED_CHARS ? "…" : ""}"`;
}

/** The share of the items that pass a test, or 0 when there are none. */
export function shareOf<T>(items: readonly T[], passes: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

/** Each line with its number, one at a time, so that a file of line breaks costs no memory. */
export function* numberedLines(text: string): Generator<[line: number, text: string]> {
  for (let start = 0, line = 1; start <= text.length; line++) {
    const lineBreak = text.indexOf("\n", start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    yield [line, text.slice(start, end)];
    start = end + 1;
  }
}

export function lineBreaksIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
