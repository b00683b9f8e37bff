import { type Item, type Reading, type ReadOptions, skipOf } from "../bank.ts";
import { lazily } from "../pile.ts";
import { attribute, relationsOf } from "../relations.ts";
import { findHeader } from "../table/header.ts";
import type { Row } from "../table/rows.ts";
import { readTable } from "../table/table.ts";
import { walkXml } from "../xml.ts";
import type { Archive } from "../zip.ts";
import { choiceStyleOf, readList } from "./list.ts";
import { listLabeller } from "./word-numbering.ts";

const DOCUMENT = "word/document.xml";
/** Stands for an equation or a symbol of a picture font, whose bare characters would say something else. */
const OBJECT = "\ufffc";
/** "B) " may be in plain type before a choice in bold. */
const MAX_LABEL_CHARS = 4;
const SNIFFED_CHARS = 16 * 1024;

interface Paragraph {
  label: string;
  text: string;
  /** The part of it that is bold, highlighted or underlined. */
  stressed: string;
  readonly pictures: string[];
}

/** A document's table of questions, or else its paragraphs as the lines of a text. */
export async function readWord(
  archive: Archive,
  options: ReadOptions,
  readText: (text: string, options: ReadOptions) => Promise<Reading>,
): Promise<Reading> {
  const { paragraphs, rows } = contentsOf(archive);
  const format: Reading["format"] = (words) => words.format.word;
  const asText = (withStress: boolean) =>
    paragraphs
      .map(({ label, text, stressed, pictures }) => {
        const isStressed =
          withStress &&
          stressed.trim() !== "" &&
          text.trim().length - stressed.trim().length <= MAX_LABEL_CHARS &&
          !text.includes("\n");
        return [
          label + (isStressed ? `**${text.trim()}**` : text),
          ...pictures.map((path) => `![](${path})`),
        ].join(" ");
      })
      .join("\n");
  const marked = asText(true);
  const style = choiceStyleOf(marked.slice(0, SNIFFED_CHARS));
  const isTable = rows.length > 0 && (findHeader(rows) !== undefined || (!style && rows.length > 1));
  const reading = isTable
    ? readTable({ rows, format }, options)
    : style
      ? readList(marked, style)
      : await readText(asText(false), options);
  const items = lazily(reading.items, (item): Item[] => {
    if ("reason" in item || ![item.question, ...item.right, ...item.wrong].join().includes(OBJECT))
      return [item];
    return [skipOf(item.line, (words) => words.skip.equation, item.question, [...item.right, ...item.wrong])];
  });
  return { ...reading, format, items };
}

function contentsOf(archive: Archive): { paragraphs: Paragraph[]; rows: Row[] } {
  const targets = relationsOf(archive, DOCUMENT);
  const labelFor = listLabeller(archive);
  const paragraphs: Paragraph[] = [];
  const rows: Row[] = [];
  const path: string[] = [];
  let cells: Paragraph[][] = [];
  let place: Parameters<typeof labelFor>[0] = {};
  let run = { isStressed: false, isRaised: false };
  const add = (text: string) => {
    const paragraph = paragraphs.at(-1);
    if (!paragraph || path.includes("Fallback")) return;
    paragraph.text += run.isRaised && !/^(st|nd|rd|th|e|er)$/.test(text) ? `^${text}` : text;
    if (run.isStressed) paragraph.stressed += text;
  };
  walkXml(archive.text(DOCUMENT), {
    open(name, attributes) {
      const value = () => attribute(attributes, "val");
      const inRun = path.at(-1) === "r";
      path.push(name);
      if (name === "p") {
        const paragraph = { label: "", text: "", stressed: "", pictures: [] };
        paragraphs.push(paragraph);
        if (path.includes("tc")) cells.at(-1)?.push(paragraph);
        place = {};
      } else if (name === "tr") cells = [];
      else if (name === "tc") cells.push([]);
      else if (name === "r") run = { isStressed: false, isRaised: false };
      else if (name === "pStyle" || name === "numId" || name === "ilvl") place[name] = value();
      else if (name === "b" || name === "highlight" || name === "u")
        run.isStressed ||= !/^(0|false|none)$/.test(value() ?? "");
      else if (name === "vertAlign") run.isRaised = value() === "superscript";
      else if (inRun && (name === "br" || name === "tab" || name === "noBreakHyphen"))
        add({ br: "\n", tab: "\t", noBreakHyphen: "-" }[name]);
      else if (name === "oMath" || name === "object" || name === "sym") add(OBJECT);
      else if (name === "blip")
        paragraphs
          .at(-1)
          ?.pictures.push(targets.get(attribute(attributes, "embed") ?? attribute(attributes, "link")) ?? "");
    },
    text: (text) => path.at(-1) === "t" && add(text),
    close(name) {
      path.pop();
      const paragraph = paragraphs.at(-1);
      if (name === "pPr" && paragraph && path.at(-1) === "p") paragraph.label = labelFor(place);
      if (name !== "tr") return;
      const texts = cells.map((cell) =>
        cell
          .map(({ text }) => text)
          .join("\n")
          .trim(),
      );
      const pictures = cells.flat().flatMap(({ pictures }) => pictures);
      if (texts.some(Boolean)) rows.push({ line: rows.length + 1, cells: [...texts, ...pictures] });
    },
  });
  return { paragraphs, rows };
}
