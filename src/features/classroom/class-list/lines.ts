import { plainWord, shareOf } from "../../../formats/questions/text.ts";
import type { LineLayout } from "../../../protocol/classroom.ts";
import { ADDRESS, asSpoken, type Rows, SUFFIX, withoutClutter, wordSet } from "./cells.ts";

/** What a register puts beside a name: a number, a form such as 7B, a date, or M or F. */
const NOT_A_NAME = /^(?!\p{L}{3,} \d\d?$).*\d|^[A-Z]$|^(fe)?male$|^(year|grade|period|class|form) /iu;
const ATTENDANCE = wordSet(`present absent late tardy excused here ill sick yes no true false active enrolled
  anwesend abwesend fehlt entschuldigt ja nein presente absente ausente oui non si`);
const TEAM_COLOURS =
  wordSet(`red blue green yellow orange purple rot blau grun gelb rouge bleu vert jaune rojo
  azul verde amarillo`);
/** A school has no more houses than this, and no class so few surnames. */
const MOST_GROUPS = 6;

type Names = readonly string[];

const isWhole = (name: string): boolean => name.includes(" ");
const partsOf = (names: Names): number => names.filter((name) => !SUFFIX.test(name)).length;
const most = (rows: Rows, test: (names: Names) => boolean): boolean => shareOf(rows, test) > 0.5;

function namesIn(row: readonly string[]): string[] {
  const cells = row.map(withoutClutter).filter(Boolean);
  if (cells.length > 0) return cells.filter((cell, index) => index === 0 || !NOT_A_NAME.test(cell));
  // A list of bare addresses.
  const mailboxes = row
    .flatMap((cell) => cell.match(ADDRESS) ?? [])
    .map((address) => address.replace(/@.*/, ""));
  return mailboxes.map((mailbox) => mailbox.replace(/\P{L}+/gu, " ").trim());
}

const isMark = (cell = ""): boolean => ATTENDANCE.has(plainWord(cell).replace(/\.$/, ""));

/** For a list typed as "Ann Lee - present" or "Ann Lee (7B)". A surname could be such a word, but not on most lines. */
function withoutNotes(rows: Rows): Rows {
  function bare(cell: string): string {
    const [, name = cell, note] = /^(.*?\p{L}.*?)[\s:–-]+\(?([\p{L}\d]+)\)?$/u.exec(cell) ?? [];
    return isMark(note) || /^\d\d?\p{L}{1,2}$/u.test(note ?? "") ? name : cell;
  }
  const hasNotes = most(rows, ([cell = "", ...more]) => more.length === 0 && bare(cell) !== cell);
  return hasNotes ? rows.map((cells) => cells.map(bare)) : rows;
}

/** A column of attendance marks goes, and so do the notes that follow it. */
function withoutAttendance(rows: Rows): Rows {
  const column = rows
    .map((cells) => cells.findIndex(isMark))
    .find((index) => most(rows, (cells) => isMark(cells[index])));
  const kept =
    column === undefined
      ? rows
      : rows.map((cells) => (column === 0 ? cells.slice(1) : cells.slice(0, column)));
  return kept.map((cells) => cells.filter((cell, index) => index === 0 || !isMark(cell)));
}

/** Drops last columns that hold a team or a house: all colours, or a few values over and over beside whole names. */
function withoutGroups(rows: Rows): Rows {
  const wide = rows.filter((names) => names.length > 1);
  const values = new Set(wide.map((names) => plainWord(names.at(-1) ?? "")));
  const repeats = values.size <= Math.min(MOST_GROUPS, wide.length / 3);
  const isGroup =
    [...values].every((value) => TEAM_COLOURS.has(value.replace(/^team | (team|house)$/, ""))) ||
    (repeats && most(wide, (names) => isWhole(names.slice(0, -1).join(" "))));
  if (wide.length < 2 || !isGroup) return rows;
  return withoutGroups(rows.map((names) => (names.length > 1 ? names.slice(0, -1) : names)));
}

/** Null when it could be two things. `isTable` says that a comma parts columns, and not a surname from the rest. */
function guessLayout(rows: Rows, hasCommas: boolean, isTable: boolean): LineLayout | null {
  const wide = rows.filter((names) => names.length > 1);
  if (rows.length < 2 || wide.length === 0) return "several";
  const inParts = hasCommas && !isTable ? "surname-first" : "given-first";
  if (most(wide, (names) => names.every(isWhole))) {
    if (!rows.every((names) => partsOf(names) === 2)) return "several";
    return rows.every((names) => names.every(isWhole)) ? null : inParts;
  }
  if (!hasCommas && most(rows, ([first = ""]) => /[ ,]/.test(first))) return "first-cell";
  if (rows.every(([first = "", second]) => isWhole(first) && second !== undefined)) return null;
  const hasMiddleNames = rows.length > 2 && rows.every((names) => [2, 3].includes(partsOf(names)));
  if (hasMiddleNames && rows.some((names) => partsOf(names) === 3)) return "given-first";
  return most(rows, (names) => partsOf(names) <= 2) ? inParts : "several";
}

const PUPILS_IN: Readonly<Record<LineLayout, (names: Names) => string[]>> = {
  "given-first": (names) => [names.map(asSpoken).join(" ")],
  "surname-first": (names) => [asSpoken(names.join(","))],
  "first-cell": ([first = ""]) => [asSpoken(first)],
  several: (names) => names.map((name) => asSpoken(name.replace(/^(and|&) /, ""))),
};

export interface Lines {
  readonly names: readonly string[];
  readonly layout: LineLayout | null;
  readonly hasParts: boolean;
}

/** The pupils in rows that have no headings. */
export function readLines(cells: Rows, separator: string, chosen: LineLayout | undefined): Lines {
  const named = (rows: Rows): Rows => rows.map(namesIn).filter((names) => names.length > 0);
  const rows = withoutGroups(named(withoutAttendance(withoutNotes(cells))));
  const layout =
    chosen ?? guessLayout(rows, separator === ",", rows.flat().length < named(cells).flat().length);
  return {
    names: layout ? rows.flatMap(PUPILS_IN[layout]) : [],
    layout,
    hasParts: rows.some((names) => names.length > 1),
  };
}
