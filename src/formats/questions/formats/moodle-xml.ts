import { decodeXML } from "entities";
import type { Phrase } from "../../../words/phrase.ts";
import { type Attachment, type Item, type Reading, skipOf } from "../bank.ts";
import { fromHtml, fromMarkdown, hasMedia, type RichText } from "../html.ts";
import { checkRowCount } from "../limits.ts";
import { lineBreaksIn, quoted } from "../text.ts";
import { walkXml } from "../xml.ts";

const PLAYABLE_TYPES = ["multichoice", "multichoiceset", "truefalse", "shortanswer", "numerical"];

interface Element {
  readonly name: string;
  readonly attributes: Record<string, string | undefined>;
  readonly children: Element[];
  text: string;
}

const childrenOf = (parent: Element | undefined, name: string) =>
  parent?.children.filter((child) => child.name === name) ?? [];
const childOf = (parent: Element | undefined, name: string) => childrenOf(parent, name)[0];

/** Moodle's own export. Its pictures and clips are inside it, in base64. */
export function readMoodleXml(xml: string): Reading {
  const items: Item[] = [];
  const open: Element[] = [];
  let category = "";
  let [line, counted] = [1, 0];
  const starts = xml.matchAll(/<!--.*?-->|<!\[CDATA\[.*?\]\]>|(<question[\s/>])/gs);
  const nextLine = () => {
    let start = starts.next().value;
    while (start && !start[1]) start = starts.next().value;
    line += lineBreaksIn(xml.slice(counted, start?.index ?? counted));
    counted = start?.index ?? counted;
  };
  walkXml(xml, {
    open(name, attributes) {
      if (name === "question") nextLine();
      const element = { name, attributes: attributes(), children: [], text: "" };
      if (name !== "question") open.at(-1)?.children.push(element);
      open.push(element);
    },
    text(text) {
      const element = open.at(-1);
      if (element && open.length > 1) element.text += text;
    },
    close(name) {
      const element = open.pop();
      // HTML that was typed into <text> without CDATA.
      const parent = open.at(-1);
      if (element && parent && open.some((above) => above.name === "text")) {
        const source = element.attributes.src === undefined ? "" : ` src="${element.attributes.src}"`;
        parent.text += `<${name}${source}>${element.text}</${name}>`;
      }
      if (!element || name !== "question") return;
      if (element.attributes.type !== "category") checkRowCount(items.push(itemOf(element, line, category)));
      else category = categoryOf(childOf(childOf(element, "category"), "text")?.text ?? "");
    },
  });
  return { format: (words) => words.format.moodleXml, items, notes: [] };
}

/** The last step of a path such as "$course$/top/Space". */
export function categoryOf(path: string): string {
  const last = path.slice(path.lastIndexOf("/") + 1).trim();
  return /^(top|\$\w+\$|Default for .*)$/.test(last) ? "" : last;
}

function richText(element: Element | undefined, usualFormat: string): RichText {
  const text = childOf(element, "text")?.text ?? "";
  const format = element?.attributes.format ?? (/^\s*<p[\s>]/.test(text) ? "html" : usualFormat);
  if (format === "plain_text") return { text, pictures: [], clips: [] };
  return format === "markdown" ? fromMarkdown(text) : fromHtml(text);
}

function itemOf(element: Element, line: number, category: string): Item {
  const { type = "" } = element.attributes;
  const stem = childOf(element, "questiontext");
  const { text, pictures, clips } = richText(stem, "html");
  const isTyped = type === "shortanswer" || type === "numerical";
  const answers = childrenOf(element, "answer").map((answer) => ({
    ...richText(isTyped ? { ...answer, attributes: { format: "plain_text" } } : answer, "plain_text"),
    percent: Number.parseFloat(answer.attributes.fraction ?? "0"),
    tolerance: Number(childOf(answer, "tolerance")?.text ?? 0),
  }));
  const skip = (reason: Phrase) =>
    skipOf(
      line,
      reason,
      text,
      answers.map((answer) => answer.text),
    );
  if (!PLAYABLE_TYPES.includes(type)) return skip((words) => words.skip.unplayableType(quoted(type)));
  if (answers.some(hasMedia)) return skip((words) => words.skip.mediaInAnswers);

  const best = Math.max(0, ...answers.map(({ percent }) => percent));
  if (answers.some(({ percent, tolerance }) => percent === best && tolerance > 0))
    return skip((words) => words.skip.range);
  const worth = (wanted: (percent: number) => boolean) =>
    answers
      .filter(({ percent }) => wanted(percent))
      // In a typed answer, "*" stands for any text.
      .map(({ text }) =>
        isTyped
          ? text
              .trim()
              .replace(/^\*|(?<!\\)\*$/g, "")
              .replaceAll("\\*", "*")
          : text,
      )
      .map((text) =>
        type === "truefalse" ? text.replace(/^[tf]/, (initial) => initial.toUpperCase()) : text,
      );
  const enclosed = (attachment: Attachment): Attachment => {
    const file = childrenOf(stem, "file").find(
      ({ attributes }) => decodeXML(attributes.name ?? "") === attachment.name.split("/").at(-1),
    );
    return file ? { ...attachment, bytes: Buffer.from(file.text, "base64") } : attachment;
  };
  // Moodle 1.9 kept one picture beside the text.
  const [oldName, oldBytes] = ["image", "image_base64"].map((name) => childOf(element, name)?.text.trim());
  const old = oldName
    ? [{ name: oldName, bytes: oldBytes ? Buffer.from(oldBytes, "base64") : undefined }]
    : [];
  return {
    line,
    category,
    question: text,
    right: worth((percent) => percent > 0 && percent === best),
    partlyRight: worth((percent) => percent > 0 && percent < best),
    wrong: worth((percent) => percent <= 0),
    pictures: [...pictures.map(enclosed), ...old],
    clips: clips.map(enclosed),
  };
}
