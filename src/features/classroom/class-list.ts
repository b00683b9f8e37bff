import { choiceKey } from "../../../machines/rules/question.ts";
import { delimited } from "../../formats/questions/table/delimited.ts";
import { plainWord, tidy } from "../../formats/questions/text.ts";
import { MAX_NAME_LENGTH } from "../../protocol/command.ts";

type Rows = readonly (readonly string[])[];

const HEADINGS = {
  first:
    /^((student|pupil|legal|preferred) )?(first ?name|first|given names?|forename|vorname|prenom|nombre)$/,
  last: /^((student|pupil|legal|preferred) )?(last ?name|last|family name|surname|nachname|nom|apellidos?)$/,
  whole: /^(((student|pupil|learner|full|display) )?names?|students?|pupils?|learners?|student full name)$/,
};
/** Rows that a gradebook adds below its headings. */
const NOT_A_PUPIL = /^(points possible|student,? test|test student|class average|total)$/i;
/** A title may stand above the headings. */
const ROWS_ABOVE_HEADINGS = 5;
const BULLET = /^(?:\(?\d+\s*[.):-]?\s*|[-–•·*◦▪☐]\s*)/u;
const ADDRESS = /[<(]?[^\s<>(),;"]+@[^\s<>(),;"]+[>)]?/g;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
/** What a register puts beside a name: a number, a form such as 7B, a date, or M or F. */
const NOT_A_NAME = /^(?!\p{L}{3,} \d\d?$).*\d|^[A-Z]$|^(fe)?male$|^(year|grade|period|class|form) /iu;

function columnOf(row: readonly string[], heading: RegExp): number {
  return row.findIndex((cell) =>
    heading.test(
      plainWord(cell)
        .replace(/[^a-z\d]+/g, " ")
        .trim(),
    ),
  );
}

/** "Lee, Ann" is called Ann Lee. */
function asSpoken(name: string): string {
  const parts = name
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const suffixes = parts.filter((part) => SUFFIX.test(part));
  const [last = "", ...given] = parts.filter((part) => !SUFFIX.test(part));
  return [...given, last, ...suffixes].join(" ");
}

/** Null when no row names a column of names. */
function underHeadings(rows: Rows, separator: string): string[] | null {
  for (const [index, row] of rows.slice(0, ROWS_ABOVE_HEADINGS).entries()) {
    const [first = -1, last = -1, whole = -1] = Object.values(HEADINGS).map((heading) =>
      columnOf(row, heading),
    );
    // In German, "Name" beside "Vorname" is the surname.
    const columns = (first >= 0 ? [first, last >= 0 ? last : whole] : [whole >= 0 ? whole : last]).filter(
      (column) => column >= 0,
    );
    if (columns.length === 0) continue;
    if (row.length === 1) return withoutHeadings(rows.slice(index + 1), separator);
    return rows.slice(index + 1).map((cells) => {
      const [given = "", rest = ""] = columns.map((column) => asSpoken(withoutClutter(cells[column] ?? "")));
      return rest.startsWith(`${given} `) ? rest : `${given} ${rest}`;
    });
  }
  return null;
}

function withoutClutter(cell: string): string {
  const name = cell.replace(ADDRESS, "").replace(/["“”]/g, "").trim().replace(BULLET, "");
  return /\p{L}/u.test(name) ? name.replace(/\s*\(?#?\d{3,}\)?$/, "") : "";
}

function namesIn(row: readonly string[]): string[] {
  const cells = row.map(withoutClutter).filter(Boolean);
  if (cells.length > 0) return cells.filter((cell, index) => index === 0 || !NOT_A_NAME.test(cell));
  // A list of bare addresses.
  const mailboxes = row
    .flatMap((cell) => cell.match(ADDRESS) ?? [])
    .map((address) => address.replace(/@.*/, ""));
  return mailboxes.map((mailbox) => mailbox.replace(/\P{L}+/gu, " ").trim());
}

/** Two cells to a row are one pupil, unless both hold whole names. More than two are a list. */
function withoutHeadings(rows: Rows, separator: string): string[] {
  const named = rows.map(namesIn).filter((names) => names.length > 0);
  const parts = (names: readonly string[]): number => names.filter((name) => !SUFFIX.test(name)).length;
  const isWhole = (name: string): boolean => name.includes(" ");
  const most = (some: Rows, test: (names: readonly string[]) => boolean): boolean =>
    some.filter(test).length > some.length / 2;
  const several = named.filter((names) => names.length > 1);
  if (named.length > 1 && !most(several, (names) => names.every(isWhole))) {
    const firstIsWhole = most(named, ([first = ""]) => /[ ,]/.test(first));
    if (firstIsWhole && separator !== ",") return named.map(([first = ""]) => asSpoken(first));
    if (most(named, (names) => parts(names) <= 2))
      return named.map((names) =>
        separator === "," ? asSpoken(names.join(",")) : names.map(asSpoken).join(" "),
      );
  }
  return named.flat().map((name) => asSpoken(name.replace(/^(and|&) /, "")));
}

/** Two pupils called Sam are both in the class. */
function toldApart(names: readonly string[]): string[] {
  const used = new Set<string>();
  return names.map((name) => {
    for (let count = 1; ; count++) {
      const mark = count > 1 ? ` (${count})` : "";
      const marked = `${name
        .slice(0, MAX_NAME_LENGTH - mark.length)
        .replace(/\p{Cs}$/u, "")
        .trim()}${mark}`;
      if (used.has(choiceKey(marked))) continue;
      used.add(choiceKey(marked));
      return marked;
    }
  });
}

/** The pupils in a list pasted from a register, a spreadsheet, an email or a note. */
export function readClassList(pasted: string): string[] {
  // An empty first cell keeps its place.
  const text = `${/^\t*/.exec(pasted)?.[0]}${tidy(pasted)}`
    .replace(/[，、]/g, ",")
    .replace(/(@[^\s<>]+>) *,/g, "$1;");
  const lines = text.split("\n").filter(Boolean);
  const isOnMostLines = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length >= lines.length / 2;
  const separator = ["\t", ";", "|"].find(isOnMostLines) ?? ",";
  const rows = delimited(text, separator)
    .rows()
    .map((row) => row.cells);
  const names = (underHeadings(rows, separator) ?? withoutHeadings(rows, separator))
    .map((name) => name.replace(/\s+/g, " ").trim())
    .filter((name) => name !== "" && !name.endsWith(":") && !NOT_A_PUPIL.test(name));
  return toldApart(names);
}
