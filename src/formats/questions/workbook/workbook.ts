import type { Phrase } from "../../../words/phrase.ts";
import { type Item, type Reading, type ReadOptions, Unreadable } from "../bank.ts";
import { lazily } from "../pile.ts";
import { findHeader } from "../table/header.ts";
import { filledCount } from "../table/rows.ts";
import { readTable } from "../table/table.ts";
import { quoted } from "../text.ts";
import type { Archive } from "../zip.ts";
import { odsSheets } from "./ods.ts";
import type { Sheet } from "./sheet.ts";
import { xlsxSheets } from "./xlsx.ts";

/** Reads every sheet that has a header. With no header anywhere, it reads the fullest sheet. */
export function readWorkbook(archive: Archive, options: ReadOptions): Reading {
  const isExcel = archive.bytes("xl/workbook.xml") !== undefined;
  const sheets = isExcel ? xlsxSheets(archive) : odsSheets(archive);
  const format: Phrase = (words) => (isExcel ? words.format.workbook : words.format.ods);
  const chosen = chooseSheets(sheets, options);
  const names = (some: readonly Sheet[]) => some.map(({ name }) => quoted(name)).join(", ");
  const left = sheets.filter((sheet) => !chosen.includes(sheet) && fullRows(sheet) > 0);
  const notes: Phrase[] = left.length > 0 ? [(words) => words.note.sheetsLeft(names(left))] : [];
  if (chosen.length <= 1) {
    const reading = readTable({ rows: chosen[0]?.rows ?? [], format }, options);
    return { ...reading, notes: [...notes, ...reading.notes] };
  }

  const faults: Unreadable[] = [];
  const readings = chosen.flatMap(({ name, rows }) => {
    try {
      return [{ sheet: name, ...readTable({ rows, format }, options) }];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push(error);
      notes.push((words) => words.note.sheetRefused(quoted(name), error.why(words)));
      return [];
    }
  });
  if (readings.length === 0) throw faults[0];
  const items = lazily(readings, ({ sheet, items }) =>
    lazily(items, (item): Item[] => [
      "reason" in item ? { ...item, sheet } : { ...item, sheet, category: item.category || sheet },
    ]),
  );
  notes.unshift((words) => words.note.sheetsRead(names(chosen)));
  return {
    format,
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
