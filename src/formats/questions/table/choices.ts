import { MAX_COLUMNS } from "../limits.ts";
import { shareOf } from "../text.ts";
import type { Column } from "./layout.ts";
import { cellAt, filledIn, type Row } from "./rows.ts";

const LIST_SEPARATORS = ["|", "\n", ";", ","];

/** Reads a row's cells from a group of columns, in the order of their labels, with "" for a gap. */
export function cellsReader(columns: readonly Column[], sample: readonly Row[]): (row: Row) => string[] {
  const [only] = columns;
  if (only?.plural && columns.length === 1) return listReader(only, sample);
  const labels = columns.flatMap(({ label }) => label ?? []);
  const labelled = new Set(labels).size === columns.length;
  const first = Math.min(1, ...labels);
  const slots: (number | undefined)[] = labelled
    ? Array.from({ length: Math.max(0, ...labels) + 1 - first }, (_, slot) => {
        return columns.find(({ label }) => label === slot + first)?.index;
      })
    : columns.map(({ index }) => index);
  return (row) => slots.map((index) => cellAt(row, index));
}

/** One cell holds them all, as in "Paris|Rome|Oslo" or "['Paris', 'Rome']". */
function listReader({ index, name }: Column, sample: readonly Row[]): (row: Row) => string[] {
  const cells = filledIn(sample, index);
  // Under a heading that is not plainly plural, such as "Wrong", a comma is more likely the answer's own.
  const separator = (name === "" || /(s|en|i|e)\W*$/i.test(name) ? LIST_SEPARATORS : ["|"]).find(
    (mark) => shareOf(cells, (cell) => cell.includes(mark)) >= 0.5,
  );
  return (row) => {
    const cell = cellAt(row, index);
    if (/^\[\s*["']/.test(cell) && cell.endsWith("]")) {
      const quotedItems = cell.matchAll(/"((?:[^"\\]|\\.)*)"?|'((?:[^'\\]|\\.)*)'?/gs);
      return Array.from(quotedItems, (item) =>
        (item[1] ?? item[2] ?? "").replace(/\\(["'\\])/g, "$1").trim(),
      );
    }
    return separator === undefined ? [cell] : cell.split(separator, MAX_COLUMNS).map((item) => item.trim());
  };
}

/** A lone column of other accepted answers lists them in its cells. A comma is left alone, as in "1,000". */
export function acceptedReader(columns: readonly Column[]): (row: Row) => string[] {
  return (row) =>
    columns.flatMap(({ index, label }) =>
      label === undefined ? cellAt(row, index).split(/[|;\n]/, MAX_COLUMNS) : cellAt(row, index),
    );
}

/** Whether a column's cells list several choices, of which another column names one. */
export function listsChoices(list: Column, key: Column, sample: readonly Row[]): boolean {
  const read = listReader({ ...list, name: "" }, sample);
  return shareOf(sample, (row) => read(row).length > 1 && read(row).includes(cellAt(row, key.index))) >= 0.6;
}

/** "A) Paris", "B) Rome": a game shuffles the choices, so letters typed into them would mislead. */
export function withoutLetters(choices: string[]): string[] {
  const lettered = (choice: string, index: number) =>
    choice === "" || (/^[a-h][.)] +\S/i.test(choice) && choice.toUpperCase().charCodeAt(0) - 65 === index);
  return choices[1] && choices.every(lettered) ? choices.map((choice) => choice.slice(2).trim()) : choices;
}

/** With no column for the right answer, people mark it with a star. */
export function unstarred(choice: string): string | undefined {
  if (choice.length < 2 || choice.startsWith("*") === choice.endsWith("*")) return undefined;
  return choice.startsWith("*") ? choice.slice(1) : choice.slice(0, -1);
}
