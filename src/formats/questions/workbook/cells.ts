import { decodeXML } from "entities";
import ssf from "ssf";
import { checkRowCount, checkSize, MAX_COLUMNS } from "../limits.ts";
import type { Row } from "../table/rows.ts";
import { walkXml, type XmlListener } from "../xml.ts";

/** What all the sheets of a workbook share. */
export interface CellContext {
  readonly strings: readonly string[];
  /** A number format for each cell style: its code, or the number of a built-in one. */
  readonly formats: readonly (string | number)[];
  /** The paths of the pictures that are the values of cells. */
  readonly pictures: readonly (string | undefined)[];
  readonly date1904: boolean;
  /** Counts the text read so far. A small file can name one long string in a million cells. */
  chars: number;
}

const USUAL_ROW_POINTS = 15;
/** Excel's own limit. */
const MAX_FORMAT_CHARS = 255;
/** Built-in format 14 follows the computer's region, so no spelling of it is as typed. This one is unambiguous. */
const REGIONAL_DATE = "d mmm yyyy";

/** Gathers the text of `<t>` and `<v>` elements, leaving out the phonetic guides of Japanese text. */
function textGatherer(): Required<XmlListener> & { take(): string } {
  let text = "";
  let inText = false;
  let inGuide = false;
  return {
    open(name) {
      if (name === "rPh") inGuide = true;
      inText = !inGuide && (name === "t" || name === "v");
    },
    close(name) {
      if (name === "rPh") inGuide = false;
      inText = false;
    },
    text(more) {
      if (inText) text += more;
    },
    take() {
      const whole = text.replace(/_x([\da-f]{4})_/gi, (_, code) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
      text = "";
      return whole.trim();
    },
  };
}

export function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  const gatherer = textGatherer();
  walkXml(xml, {
    ...gatherer,
    close(name) {
      gatherer.close(name);
      if (name === "si") strings.push(gatherer.take());
    },
  });
  return strings;
}

export function numberFormats(xml: string | undefined): (string | number)[] {
  const codes = new Map<number, string>([[14, REGIONAL_DATE]]);
  const ids: number[] = [];
  let inCellStyles = false;
  walkXml(xml, {
    open(name, attributes) {
      if (name === "cellXfs") inCellStyles = true;
      if (name === "xf" && inCellStyles) ids.push(Number(attributes().numFmtId ?? 0));
      if (name !== "numFmt") return;
      const { numFmtId, formatCode = "" } = attributes();
      const code = decodeXML(formatCode);
      if (code.length <= MAX_FORMAT_CHARS && !codes.has(Number(numFmtId))) codes.set(Number(numFmtId), code);
    },
    close(name) {
      if (name === "cellXfs") inCellStyles = false;
    },
  });
  return ids.map((id) => codes.get(id) ?? id);
}

export function sheetRows(
  xml: string | undefined,
  context: CellContext,
): { rows: Row[]; pointsHigh: (line: number) => number } {
  const rows: Row[] = [];
  const heights = new Map<number, number>();
  let usualHeight = USUAL_ROW_POINTS;
  const gatherer = textGatherer();
  let cells: string[] = [];
  let cell: Record<string, string | undefined> = {};
  let line = 0;
  let column = -1;
  walkXml(xml, {
    text: gatherer.text,
    open(name, attributes) {
      gatherer.open(name, attributes);
      if (name === "row") {
        line = Math.max(line + 1, Number.parseInt(attributes().r ?? "", 10) || 0);
        column = -1;
        if (attributes().ht) heights.set(line, Number(attributes().ht));
      } else if (name === "sheetFormatPr") usualHeight = Number(attributes().defaultRowHeight ?? usualHeight);
      else if (name === "c") {
        cell = attributes();
        column = columnOf(cell.r) ?? column + 1;
      }
    },
    close(name) {
      gatherer.close(name);
      if (name === "c") {
        const value = gatherer.take();
        const text = context.pictures[Number(cell.vm) - 1] ?? shown(value, cell, context);
        if (text === "" || column >= MAX_COLUMNS) return;
        context.chars += text.length;
        checkSize(context.chars, "unzipped");
        while (cells.length < column) cells.push("");
        cells[column] = text;
      } else if (name === "row" && cells.length > 0) {
        checkRowCount(rows.push({ line, cells }));
        cells = [];
      }
    },
  });
  return { rows, pointsHigh: (line) => heights.get(line) ?? usualHeight };
}

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? "")?.[0];
  return letters === undefined
    ? undefined
    : [...letters].reduce((sum, char) => sum * 26 + char.charCodeAt(0) - 64, 0) - 1;
}

/** A cell as the spreadsheet shows it: 0.5 may be "50%" or "1/2", and 7 may be "007". */
function shown(
  value: string,
  { t: type = "n", s: style }: Record<string, string | undefined>,
  context: CellContext,
): string {
  if (value === "") return "";
  if (type === "s") return context.strings[Number(value)] ?? "";
  if (type === "b") return value === "0" ? "FALSE" : "TRUE";
  const number = Number(value);
  if (type !== "n" || !Number.isFinite(number)) return value;
  const general = String(Number(number.toPrecision(15)));
  const format = context.formats[Number(style ?? 0)] ?? 0;
  if (format === 0 || format === "General") return general;
  try {
    return ssf.format(format, number, { date1904: context.date1904 }).trim() || general;
  } catch {
    return general;
  }
}
