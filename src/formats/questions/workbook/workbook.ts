import { posix } from "node:path";
import { decodeXML } from "entities";
import type { Phrase } from "../../../words/phrase.ts";
import { type Reading, type ReadOptions, Unreadable } from "../bank.ts";
import { findHeader } from "../table/header.ts";
import { filledCount, type Row } from "../table/rows.ts";
import { readTable } from "../table/table.ts";
import { quoted } from "../text.ts";
import { numberFormats, sharedStrings, sheetRows } from "./cells.ts";
import { walkXml } from "./xml.ts";
import { type Archive, damaged, openZip } from "./zip.ts";

const FORMAT: Phrase = (words) => words.format.workbook;

interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
}

/** Reads every sheet that has a header. With no header anywhere, it reads the fullest sheet. */
export function readWorkbook(bytes: Buffer, options: ReadOptions): Reading {
  const sheets = sheetsOf(openZip(bytes));
  const chosen = chooseSheets(sheets, options);
  const names = (some: readonly Sheet[]) => some.map(({ name }) => quoted(name)).join(", ");
  const left = sheets.filter((sheet) => !chosen.includes(sheet) && fullRows(sheet) > 0);
  const notes: Phrase[] = left.length > 0 ? [(words) => words.note.sheetsLeft(names(left))] : [];
  if (chosen.length <= 1) {
    const reading = readTable({ rows: chosen[0]?.rows ?? [], format: FORMAT }, options);
    return { ...reading, notes: [...notes, ...reading.notes] };
  }

  const faults: Unreadable[] = [];
  const readings = chosen.flatMap(({ name, rows }) => {
    try {
      return [{ sheet: name, ...readTable({ rows, format: FORMAT }, options) }];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push(error);
      notes.push((words) => words.note.sheetRefused(quoted(name), error.why(words)));
      return [];
    }
  });
  if (readings.length === 0) throw faults[0];
  const items = readings.flatMap(({ sheet, items }) =>
    items.map((item) =>
      "reason" in item ? { ...item, sheet } : { ...item, sheet, category: item.category || sheet },
    ),
  );
  notes.unshift((words) => words.note.sheetsRead(names(chosen)));
  return {
    format: FORMAT,
    items,
    notes: [...notes, ...readings.flatMap(({ notes }) => notes)],
  };
}

function fullRows({ rows }: Sheet): number {
  return rows.filter((row) => filledCount(row) > 1).length;
}

function chooseSheets(sheets: readonly Sheet[], { sheet: wanted }: ReadOptions): Sheet[] {
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (named) return [named];
    const names = sheets.map(({ name }) => quoted(name)).join(", ");
    throw new Unreadable((words) => words.refusedFile.noSuchSheet(quoted(wanted), names));
  }
  const visible = sheets.filter(({ hidden }) => !hidden);
  const headed = visible.filter(({ rows }) => findHeader(rows));
  return headed.length > 0 ? headed : visible.sort((a, b) => fullRows(b) - fullRows(a)).slice(0, 1);
}

function sheetsOf(archive: Archive): Sheet[] {
  const workbook = archive("xl/workbook.xml");
  if (workbook === undefined) {
    throw new Unreadable((words) => words.refusedFile.notAWorkbook);
  }
  const paths = new Map<string, string>();
  walkXml(archive("xl/_rels/workbook.xml.rels"), {
    open(_, attributes) {
      const { Id = "", Target = "", Type = "" } = attributes();
      const path = posix.resolve("/xl", Target).slice(1).toLowerCase();
      paths.set(Id, path).set(posix.basename(Type), path);
    },
  });
  const listed: { name: string; hidden: boolean; path: string }[] = [];
  let date1904 = false;
  walkXml(workbook, {
    open(element, attributes) {
      const all = attributes();
      if (element === "workbookPr") date1904 = all.date1904 === "1" || all.date1904 === "true";
      if (element !== "sheet") return;
      const id = Object.entries(all).find(([key]) => key.endsWith(":id"))?.[1];
      const path = paths.get(id ?? "") ?? `xl/worksheets/sheet${listed.length + 1}.xml`;
      listed.push({ name: decodeXML(all.name ?? ""), hidden: (all.state ?? "visible") !== "visible", path });
    },
  });
  if (listed.length === 0) throw damaged();
  const context = {
    strings: sharedStrings(archive(paths.get("sharedStrings") ?? "xl/sharedstrings.xml")),
    formats: numberFormats(archive(paths.get("styles") ?? "xl/styles.xml")),
    date1904,
    chars: 0,
  };
  return listed.map(({ name, hidden, path }) => ({ name, hidden, rows: sheetRows(archive(path), context) }));
}
