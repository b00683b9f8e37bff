import { decodeXML } from "entities";
import { checkRowCount, checkSize, MAX_COLUMNS } from "../limits.ts";
import { attribute } from "../relations.ts";
import type { Row } from "../table/rows.ts";
import { type Attributes, walkXml } from "../xml.ts";
import type { Archive } from "../zip.ts";
import { type Placed, type Sheet, withPictures } from "./sheet.ts";

const MAX_SPACES = 100;

/** An OpenDocument spreadsheet. Each cell holds its text as it is shown. */
export function odsSheets(archive: Archive): Sheet[] {
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const path: string[] = [];
  let sheet = { name: "", hidden: false, rows: [] as Row[], placed: [] as Placed[] };
  let [style, text, cells] = ["", "", [] as string[]];
  let [line, column, rowCopies, cellCopies, chars] = [1, 0, 1, 1, 0];
  const count = (attributes: Attributes, name: string) =>
    Math.max(1, Number.parseInt(attribute(attributes, name) ?? "", 10) || 1);
  const add = (more: string) => {
    if (path.includes("p") && !path.includes("annotation") && !path.includes("frame")) text += more;
  };
  walkXml(archive.text("content.xml"), {
    open(name, attributes) {
      path.push(name);
      if (name === "style") style = attribute(attributes, "name") ?? "";
      else if (name === "table-properties" && attribute(attributes, "display") === "false")
        hiddenStyles.add(style);
      else if (name === "table") {
        const hidden = hiddenStyles.has(attribute(attributes, "style-name"));
        sheet = { name: decodeXML(attribute(attributes, "name") ?? ""), hidden, rows: [], placed: [] };
        line = 1;
      } else if (name === "table-row")
        [cells, column, rowCopies] = [[], 0, count(attributes, "number-rows-repeated")];
      else if (name.endsWith("table-cell"))
        [text, cellCopies] = ["", count(attributes, "number-columns-repeated")];
      else if (name === "p" || name === "line-break") add("\n");
      else if (name === "s" || name === "tab") add(" ".repeat(Math.min(MAX_SPACES, count(attributes, "c"))));
      else if (name === "image" && path.includes("table-cell"))
        sheet.placed.push({ line, column, path: decodeXML(attribute(attributes, "href") ?? "") });
    },
    text: add,
    close(name) {
      path.pop();
      if (name.endsWith("table-cell")) {
        const end = text.trim() === "" ? 0 : Math.min(MAX_COLUMNS, column + cellCopies);
        while (cells.length < end) cells.push(cells.length < column ? "" : text.trim());
        column += cellCopies;
      } else if (name === "table-row") {
        chars += cells.join("").length * rowCopies;
        checkSize(chars, "unzipped");
        for (let copy = 0; copy < rowCopies && cells.length > 0; copy++)
          checkRowCount(sheet.rows.push({ line: line + copy, cells }));
        line += rowCopies;
      } else if (name === "table")
        sheets.push({ name: sheet.name, hidden: sheet.hidden, rows: withPictures(sheet.rows, sheet.placed) });
    },
  });
  return sheets;
}
