import type { Phrase } from "../../../words/phrase.ts";
import { type Item, type Reading, skipOf } from "../bank.ts";
import { fromHtml, fromMarkdown, hasMedia, type RichText } from "../html.ts";
import { checkRowCount } from "../limits.ts";
import { lazily } from "../pile.ts";
import { numberedLines, shareOf } from "../text.ts";
import { categoryOf } from "./moodle-xml.ts";

/** While an item is parsed, each escaped character stands in the private-use area, out of the syntax's way. */
const HIDDEN_BASE = 0xf700;
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/i;
const BLANK = "_____";

interface Source {
  readonly line: number;
  readonly category: string;
  readonly lines: string[];
}

export function isGift(start: string): boolean {
  const lines = start.split("\n").filter((line) => line.trim() !== "" && !line.trim().startsWith("//"));
  const text = lines.join("\n");
  const blocks = text.match(/\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}]|\}$)/gim)?.length ?? 0;
  if (/^(::.*::|\$CATEGORY:)/m.test(text) && text.includes("{")) return true;
  // A table of programming questions has braces too, but few, and the same separator on every line.
  const separated = Math.max(
    ...["\t", ",", ";"].map((mark) => shareOf(lines, (line) => line.includes(mark))),
  );
  return blocks > 0 && (separated < 0.9 || blocks * 2 > lines.length);
}

export function readGift(text: string): Reading {
  return { format: () => "GIFT", items: lazily(sourcesOf(text), (source) => [itemOf(source)]), notes: [] };
}

/** Moodle parts items at blank lines. People also leave them out between items, and put them inside braces. */
function sourcesOf(text: string): Source[] {
  const sources: Source[] = [];
  let current: Source | undefined;
  let category = "";
  let state: "text" | "answers" | "closed" = "text";
  let gap = false;
  for (const [line, raw] of numberedLines(text)) {
    const typed = raw
      .trim()
      .replace(/\\([\\~=#{}:])/g, (_, char) => String.fromCharCode(HIDDEN_BASE + char.charCodeAt(0)));
    if (typed.startsWith("//")) continue;
    if (typed.startsWith("$CATEGORY:")) {
      category = categoryOf(typed.replace("$CATEGORY:", ""));
      current = undefined;
    } else if (typed === "") gap = true;
    else {
      const inBraces = state === "answers" && /^[=~#}]/.test(typed);
      const onlyTitle = current?.lines.length === 1 && /^::.*::$/.test(current.lines[0] ?? "");
      const startsAnother = state === "closed" && (typed.startsWith("::") || typed.includes("{"));
      if (!current || startsAnother || (gap && !inBraces && !(onlyTitle && !typed.startsWith("::")))) {
        current = { line, category, lines: [] };
        checkRowCount(sources.push(current));
        state = "text";
      }
      current.lines.push(typed);
      gap = false;
      const [opened, closed] = [typed.lastIndexOf("{"), typed.lastIndexOf("}")];
      if (opened !== closed) state = opened > closed ? "answers" : "closed";
    }
  }
  return sources;
}

function itemOf({ line, category, lines }: Source): Item {
  const source = lines.join("\n");
  const skip = (reason: Phrase): Item => skipOf(line, reason, unhidden(source));
  const titleEnd = source.startsWith("::") ? source.indexOf("::", 2) : -1;
  const body = titleEnd < 0 ? source : source.slice(titleEnd + 2);
  const opened = body.indexOf("{");
  const closed = body.indexOf("}", opened);
  if (opened < 0) return skip((words) => words.skip.description);
  if (closed < 0) return skip((words) => words.skip.unclosed);
  const after = body.slice(closed + 1);
  const inside = body.slice(opened + 1, closed);
  if (after.includes("{") || inside.includes("{")) {
    return skip((words) => words.skip.severalSets);
  }

  const isHtml =
    MARKUP.exec(body)?.[1]?.toLowerCase() === "html" || /^\s*<p>|<(img|audio|video)\b[^<>]*\bsrc/i.test(body);
  const stem = after.trim() === "" ? body.slice(0, opened) : `${body.slice(0, opened)}${BLANK}${after}`;
  const { text, pictures, clips } = richText(stem, isHtml);
  const question = text || richText(source.slice(2, Math.max(2, titleEnd)), false).text;
  const block = (inside.split("####")[0] ?? "").trim();
  const base = { line, question, category, pictures, clips };
  if (block === "") return skip((words) => words.skip.essay);
  const truth = /^(?:(T|TRUE)|F|FALSE)\s*(#|$)/i.exec(block);
  if (truth) return { ...base, right: [truth[1] ? "True" : "False"], wrong: [] };

  const numeric = block.startsWith("#");
  const answers = answersIn(numeric ? block.slice(1).trim() : block);
  if (answers.length > 1 && answers.every(({ sign, text }) => sign === "=" && text.includes("->"))) {
    return skip((words) => words.skip.matching);
  }
  if (answers.some(({ text }) => hasMedia(richText(text, isHtml))))
    return skip((words) => words.skip.mediaInAnswers);
  const best = answers.reduce((most, { percent }) => Math.max(most, percent), 0);
  const worth = (wanted: (percent: number) => boolean) =>
    answers.filter(({ percent }) => wanted(percent)).map(({ text }) => richText(text, isHtml).text);
  const right = worth((percent) => percent > 0 && percent === best);
  if (numeric) {
    const exact = right.map((text) => text.replace(/:0+(\.0+)?$/, ""));
    if (exact.some((text) => /:|\.\./.test(text))) return skip((words) => words.skip.range);
    return { ...base, right: exact, wrong: [] };
  }
  const partlyRight = worth((percent) => percent > 0 && percent < best);
  // In a short-answer question, "*" catches every other reply.
  const wrong = worth((percent) => percent <= 0).filter((text) => text !== "*" || block.includes("~"));
  return { ...base, right, partlyRight, wrong };
}

function answersIn(block: string): { sign: string; percent: number; text: string }[] {
  // With an answer on each line, a bare "=" in the middle of one is its text, as in "~x = 5".
  const onOwnLines = /\n[=~]/.test(block) && !/^~[^\n]* =\S/m.test(block);
  return block
    .split(onOwnLines ? /(?=~)|\n(?==)/ : /(?=[=~])/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => {
      const [prefix = "", sign = "=", weight] = /^([=~])?\s*(?:%(-?\d+(?:[.,]\d+)?)%)?/.exec(part) ?? [];
      const percent = weight === undefined ? (sign === "=" ? 100 : 0) : Number.parseFloat(weight);
      return { sign, percent, text: part.slice(prefix.length).split("#", 1)[0] ?? "" };
    });
}

function unhidden(text: string): string {
  return text.replace(/[\uf700-\uf77f]/g, (char) => String.fromCharCode(char.charCodeAt(0) - HIDDEN_BASE));
}

function richText(source: string, inHtml: boolean): RichText {
  const markup = MARKUP.exec(source)?.[1]?.toLowerCase();
  const text = unhidden(source.replace(MARKUP, "").replaceAll("\n", " ").replaceAll("\\n", "\n"));
  return (inHtml && markup !== "plain" && markup !== "markdown") || markup === "html"
    ? fromHtml(text)
    : fromMarkdown(text);
}
