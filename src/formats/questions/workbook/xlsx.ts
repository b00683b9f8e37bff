import { decodeXML } from "entities";
import { attribute, relationsOf } from "../relations.ts";
import { walkXml } from "../xml.ts";
import { type Archive, damaged } from "../zip.ts";
import { numberFormats, sharedStrings, sheetRows } from "./cells.ts";
import { type Sheet, withPictures } from "./sheet.ts";
import { floatingPictures, picturesInCells } from "./xlsx-pictures.ts";

const WORKBOOK = "xl/workbook.xml";

export function xlsxSheets(archive: Archive): Sheet[] {
  const paths = relationsOf(archive, WORKBOOK);
  const listed: { name: string; hidden: boolean; path: string }[] = [];
  let date1904 = false;
  walkXml(archive.text(WORKBOOK), {
    open(element, attributes) {
      const all = attributes();
      if (element === "workbookPr") date1904 = all.date1904 === "1" || all.date1904 === "true";
      if (element !== "sheet") return;
      const path = paths.get(attribute(attributes, "id")) ?? `xl/worksheets/sheet${listed.length + 1}.xml`;
      if (listed.some((other) => other.path === path)) throw damaged();
      listed.push({ name: decodeXML(all.name ?? ""), hidden: (all.state ?? "visible") !== "visible", path });
    },
  });
  if (listed.length === 0) throw damaged();
  const context = {
    strings: sharedStrings(archive.text(paths.get("sharedStrings") ?? "xl/sharedStrings.xml")),
    formats: numberFormats(archive.text(paths.get("styles") ?? "xl/styles.xml")),
    pictures: picturesInCells(archive),
    date1904,
    chars: 0,
  };
  return listed.map(({ name, hidden, path }) => {
    const { rows, pointsHigh } = sheetRows(archive.text(path), context);
    return { name, hidden, rows: withPictures(rows, floatingPictures(archive, path, pointsHigh)) };
  });
}
