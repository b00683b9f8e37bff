import { plainWord, shareOf } from "../../../formats/questions/text.ts";
import { BULLET, type Rows, wordSet } from "./cells.ts";

/** A title may stand above the headings. */
const ROWS_ABOVE_HEADINGS = 6;

const FIRST = wordSet("first firstname given forename forenames vorname prenom prenoms nombre nombres");
const LAST = wordSet(
  "last lastname family surname surnames nachname familienname nom noms apellido apellidos",
);
const WHOLE = wordSet(`name names namen student students pupil pupils learner learners child children schuler
  schulerin schulers schulerinnen eleve eleves alumno alumna alumnos alumnas alumnado estudiante estudiantes`);
const FILLERS =
  wordSet(`s of the and full legal preferred display des der und in de del l d et y a completo complet
  primer segundo paterno materno`);

/** A Spanish register has two. "Pupil 1" is a pupil, so no other heading may have a number. */
const NUMBERED_SURNAME = /(apellido) ?[12]/i;

const TITLE_MARKS =
  wordSet(`class classlist year grade period form group homeroom list register roster attendance
  term semester room teacher mr mrs ms klasse klassenliste liste classe clase curso lista listado grupo grado
  profesor profesora tutor tutora groupe professeur professeure mme gruppe frau herr`);
/** Some of these are surnames too, so they mark a title only with no other word beside them. */
const SUBJECTS = wordSet(`science math maths mathematics english history geography biology chemistry physics
  spanish french german music computing computer algebra geometry drama physical religious social education studies
  matematicas lengua ciencias historia geografia biologia fisica quimica ingles musica mathematiques francais
  histoire geographie anglais sciences svt physique chimie musique mathe mathematik deutsch englisch`);
/** 7B, Y7 or 2031. */
const FORM_OR_YEAR = /\b(\d{1,2}[a-z]{1,3}\d?|[a-z]{1,2}\d{1,2}|(19|20)\d\d)\b/;
/** A Spanish form, such as 2.º B. */
const ORDINAL = /^\d\.?[º°]/;

function wordsOf(text: string): string[] {
  return plainWord(text).match(/[\p{L}\d]+/gu) ?? [];
}

/** What a cell heads, if it says no more than whose name it is and which part. */
function partHeadedBy(cell: string): "first" | "last" | "whole" | null {
  const words = wordsOf(cell.replace(NUMBERED_SURNAME, "$1")).filter((word) => !FILLERS.has(word));
  const has = (set: ReadonlySet<string>): boolean => words.some((word) => set.has(word));
  if (words.length === 0 || !words.every((word) => [FIRST, LAST, WHOLE].some((set) => set.has(word))))
    return null;
  if (has(FIRST) === has(LAST)) return "whole";
  return has(FIRST) ? "first" : "last";
}

export interface Headings {
  readonly row: readonly string[];
  /** Those that make up a name, in the order in which it is spoken. */
  readonly columns: readonly number[];
  readonly below: Rows;
}

/** Null when no row names a column of names. Of two that do, the upper is a title such as "Pupils". */
export function findHeadings(rows: Rows): Headings | null {
  const top = rows.slice(0, ROWS_ABOVE_HEADINGS);
  const row = top.findLast((cells) => cells.some(partHeadedBy));
  if (!row) return null;
  const parts = row.map(partHeadedBy);
  const [first, whole] = [parts.indexOf("first"), parts.indexOf("whole")];
  const last = parts.flatMap((part, column) => (part === "last" ? column : []));
  // "Name" is the surname beside "Vorname", and the first name beside "Surname".
  const columns = first < 0 ? [whole, ...last] : last.length > 0 ? [first, ...last] : [first, whole];
  // A printed register has its headings again on each page.
  const below = rows.slice(rows.findIndex((cells) => cells.join() === row.join()));
  return {
    row,
    columns: columns.filter((column) => column >= 0),
    below: below.filter((cells) => cells.join() !== row.join()),
  };
}

function readsLikeATitle(row: readonly string[]): boolean {
  const words = wordsOf(row.join(" ").replace(BULLET, ""));
  return (
    ORDINAL.test(row.join(" ")) ||
    words.some((word) => TITLE_MARKS.has(word) || FORM_OR_YEAR.test(word)) ||
    (words.some((word) => SUBJECTS.has(word)) && words.every((word) => SUBJECTS.has(word) || /\d/.test(word)))
  );
}

/** How many rows at the top are a title: they read like one, or fill one cell of a table, and the rest do not. */
export function titleRows(rows: Rows, separator: string): number {
  const isOneCell = (row: readonly string[]): boolean => row.filter(Boolean).length === 1;
  const count = rows.slice(0, ROWS_ABOVE_HEADINGS).findIndex((row, index) => {
    const rest = rows.slice(index + 1);
    if (rest.length === 0) return true;
    if (readsLikeATitle(row) && shareOf(rest, readsLikeATitle) <= 0.5) return false;
    // A comma does not make a table: "Cher" may stand above "Lee, Ann".
    const isTable = separator !== "," || row.length > 1 || rest.every((cells) => cells.length > 2);
    return !(isTable && isOneCell(row) && rest.length > 1 && shareOf(rest, isOneCell) < 0.3);
  });
  return Math.max(0, count);
}
