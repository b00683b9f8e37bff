import { attribute, relationsOf } from "../relations.ts";
import { walkXml } from "../xml.ts";
import type { Archive } from "../zip.ts";
import type { Placed } from "./sheet.ts";

const EMU_PER_POINT = 12_700;
/** A picture that starts lower in a row than this was meant for the next. */
const LOW_IN_ROW = 0.6;

/** The pictures that float over a sheet, each at the cell of its top left corner. */
export function floatingPictures(
  archive: Archive,
  sheetPath: string,
  pointsHigh: (line: number) => number,
): Placed[] {
  const drawing = relationsOf(archive, sheetPath).get("drawing");
  if (drawing === undefined) return [];
  const targets = relationsOf(archive, drawing);
  const placed: Placed[] = [];
  const path: string[] = [];
  let from: Record<string, number> = {};
  walkXml(archive.text(drawing), {
    open(name, attributes) {
      path.push(name);
      if (name.endsWith("Anchor")) from = {};
      const target =
        name === "blip" && targets.get(attribute(attributes, "embed") ?? attribute(attributes, "link"));
      const { row, col = 0, rowOff = 0 } = from;
      if (!target || row === undefined || path.includes("Fallback")) return;
      const isLow = rowOff / EMU_PER_POINT > LOW_IN_ROW * pointsHigh(row + 1);
      placed.push({ line: row + (isLow ? 2 : 1), column: col, path: target });
    },
    text(text) {
      if (path.at(-2) === "from" && /^\d+$/.test(text)) from[path.at(-1) ?? ""] = Number(text);
    },
    close: () => path.pop(),
  });
  return placed;
}

/**
 * The paths of the pictures that Excel's "Place in Cell" makes, by a cell's `vm` less 1. That names a record of
 * metadata, which names a block, which names a rich value, whose first field names a relation.
 */
export function picturesInCells(archive: Archive): (string | undefined)[] {
  const [records, blocks, values]: [number[], number[], number[]] = [[], [], []];
  let inValueMetadata = false;
  walkXml(archive.text("xl/metadata.xml"), {
    open(name, attributes) {
      if (name.endsWith("Metadata")) inValueMetadata = name === "valueMetadata";
      if (name === "rc" && inValueMetadata) records.push(Number(attributes().v));
      if (name === "rvb") blocks.push(Number(attributes().i));
    },
  });
  let fields = 0;
  walkXml(archive.text("xl/richData/rdrichvalue.xml"), {
    open(name) {
      fields = name === "v" ? fields + 1 : 0;
      if (name === "rv") values.push(Number.NaN);
    },
    text(text) {
      if (fields === 1 && text.trim() !== "") values[values.length - 1] = Number(text);
    },
  });
  const part = "xl/richData/richValueRel.xml";
  const targets = relationsOf(archive, part);
  const paths: (string | undefined)[] = [];
  walkXml(archive.text(part), {
    open: (name, attributes) => name === "rel" && paths.push(targets.get(attribute(attributes, "id"))),
  });
  return records.map((block) => paths[values[blocks[block] ?? -1] ?? -1]);
}
