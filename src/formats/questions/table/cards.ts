import { type Item, skipOf } from "../bank.ts";
import { fromHtml, hasMedia } from "../html.ts";
import { lazily } from "../pile.ts";
import { type Layout, plainColumns } from "./layout.ts";
import { filledIn, type Row } from "./rows.ts";

/** Tags at work in a text. One that stands alone is more likely an answer about HTML. */
const FORMATTING =
  /[^\s>] ?<br ?\/?>|<br ?\/?>[^\s<]|<(b|i|u|p|div|span|font|strong|em|li)\b[^<>]*>[^<]+<|<img [^<>]*src|\[sound:|\S&nbsp;|\{\{c\d+::/i;
const CLOZE = /\{\{c\d+::(.*?)(?:::.*?)?\}\}/gs;
const BLANK = "_____";

/** Whether a table with no header is flash cards as Anki exports them. */
export function areHtmlCards(sample: readonly Row[]): boolean {
  const anyCell = (pattern: RegExp) => sample.some(({ cells }) => cells.some((cell) => pattern.test(cell)));
  return anyCell(FORMATTING) && !anyCell(/\b(html\d?|tags?|element)\b[^<>]*\?$/i);
}

/** A card has a front and a back. Its other fields are readings, examples and tags, and no wrong answers. */
export function cardLayout(sample: readonly Row[]): Layout {
  const columns = plainColumns(sample);
  const [front, back] = columns.filter(({ index }) =>
    filledIn(sample, index).some((cell) => !/^\d+$/.test(cell) || index > 0),
  );
  if (front) front.role = "question";
  if (back) back.role = "answer";
  return { columns, notes: [(words) => words.note.cards] };
}

export function cardItems(items: Iterable<Item>): Iterable<Item> {
  return lazily(items, (item): Item[] => {
    if ("reason" in item) return [item];
    const { text, pictures, clips } = fromHtml(item.question);
    const gaps = Array.from(text.matchAll(CLOZE), ([, hidden = ""]) => hidden);
    const backs = item.right.map(fromHtml);
    if (gaps.length > 1) return [skipOf(item.line, (words) => words.skip.severalGaps, text)];
    if (gaps.length === 0 && backs.some((back) => back.text === "" && hasMedia(back)))
      return [skipOf(item.line, (words) => words.skip.mediaInAnswers, text)];
    return [
      {
        ...item,
        question: text.replace(CLOZE, BLANK),
        right: gaps.length > 0 ? gaps : backs.map((back) => back.text),
        wrong: item.wrong.map((cell) => fromHtml(cell).text),
        pictures: [...(item.pictures ?? []), ...pictures],
        clips: [...(item.clips ?? []), ...clips],
      },
    ];
  });
}
