import { choiceKey } from "../../../../machines/rules/question.ts";
import { delimited } from "../../../formats/questions/table/delimited.ts";
import { tidy } from "../../../formats/questions/text.ts";
import type { ClassList, LineLayout } from "../../../protocol/classroom.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import { asSpoken, withoutClutter } from "./cells.ts";
import { findHeadings, type Headings, titleRows } from "./headings.ts";
import { type Lines, readLines } from "./lines.ts";

/** What a gradebook or a printed register has among its names, and the headings of a list's parts. */
const NOT_A_PUPIL = [
  /:$|^(points possible|student,? test|test student|class average|totals?\b.*)$/i,
  /^(pupils|students|page \d.*|printed .*)$/i,
  /^(boys|girls|(table|group|team|row) (\d+|[a-z]))$/i,
  /^(alumn[oa]s|estudiantes|[ée]l[èe]ves|schüler|effectif\b.*|(página|seite) \d.*)$/i,
  /^(chic[oa]s|niñ[oa]s|filles|garçons|jungen|mädchen|(grupo|equipo|groupe|[ée]quipe|gruppe) (\d+|[a-z]))$/i,
];
const isPupil = (name: string): boolean => !NOT_A_PUPIL.some((pattern) => pattern.test(name));

/** One column may already hold what another adds, as "Ann Lee" does beside "Lee". */
function joinParts(name: string, part: string): string {
  if (part.startsWith(`${name} `)) return part;
  return name.endsWith(` ${part}`) ? name : `${name} ${part}`;
}

function readColumns({ columns, below }: Headings): Lines {
  const names = below.map((cells) => {
    const [given = "", ...rest] = columns.map((column) => asSpoken(withoutClutter(cells[column] ?? "")));
    return joinParts(given, rest.join(" "));
  });
  return { names, layout: "given-first", hasParts: false };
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
export function readClassList(pasted: string, layout?: LineLayout): ClassList {
  // An empty first cell keeps its place.
  const text = `${/^\t*/.exec(pasted)?.[0]}${tidy(pasted)}`
    .replace(/[，、]/g, ",")
    .replace(/(@[^\s<>]+>) *,/g, "$1;");
  const filled = text.split("\n").filter(Boolean);
  const isOnMostLines = (mark: string): boolean =>
    filled.filter((line) => line.includes(mark)).length >= filled.length / 2;
  const separator = ["\t", ";", "|"].find(isOnMostLines) ?? ",";
  const rows = Array.from(delimited(text, separator).rows(), (row) => row.cells);
  const headings = findHeadings(rows);
  const above = headings
    ? rows.findIndex((row) => row.join() === headings.row.join())
    : titleRows(rows, separator);
  const lines =
    headings && headings.row.length > 1
      ? readColumns(headings)
      : readLines(headings?.below ?? rows.slice(above), separator, layout);
  const names = lines.names.map((name) => name.replace(/\s+/g, " ").trim()).filter(Boolean);
  return {
    ...lines,
    names: toldApart(names.filter(isPupil)),
    leftOut: [
      ...rows.slice(0, above).map((row) => row.filter(Boolean).join(" ")),
      ...names.filter((name) => !isPupil(name)),
    ],
  };
}
