import type { Phrase } from "../../../words/phrase.ts";
import { type Item, type Reading, skipOf } from "../bank.ts";
import { fromMarkdown, hasMedia } from "../html.ts";
import { ItemPile } from "../item-pile.ts";
import { checkRowCount } from "../limits.ts";
import { type Answers, parted, readAnswerKey } from "../table/answer-key.ts";
import { unstarred } from "../table/choices.ts";
import { asks } from "../table/rows.ts";
import { quoted } from "../text.ts";
import { type Choice, type ChoiceStyle, choicesOn } from "./list-choices.ts";
import { type Line, labelOf, linesOf } from "./list-lines.ts";

const ANSWER =
  /^(?:[->] *)?(?:(?:correct |right )?(?:answers?|ans|option)|correct|solution|(?:richtige )?antwort|lösung|(?:bonne )?r[ée]ponse(?: correcte)?|respuesta(?: correcta)?|risposta(?: corretta| esatta| giusta)?|resposta(?: correta| certa)?|(?:juiste? )?antwoord)\s?(?:[:=]|(?<=ans)\.|[-–] )(.*)$/is;
const SHORT_ANSWER = /^[AR]\d* ?[:.)] +(.*)$/s;
const REMARK =
  /^(?:> *)?(explanation|feedback|points?|hint|source|reference|erklärung|explication|explicación|spiegazione|explicação|uitleg)\s?:|^\[[^\]]+\]\(http/i;
/** Above a key at the end, such as "1. B  2. C". */
const KEY_HEADING =
  /^[#* ]*(?:answer key|answers|solutions|lösungen|réponses|respuestas|risposte|respostas|gabarito|antwoorden)[:* ]*\n(?=\s*1\b)/im;

interface Entry {
  readonly line: number;
  readonly question: string;
  readonly number?: number;
  readonly category: string;
  readonly choices: Choice[];
}

function keyOn({ text, isCode }: Line, allowShort: boolean): string | undefined {
  return isCode
    ? undefined
    : (ANSWER.exec(text) ?? (allowShort ? SHORT_ANSWER.exec(text) : null))?.[1]?.trim();
}

/** Undefined for text that is no list of questions. */
export function choiceStyleOf(start: string): ChoiceStyle | undefined {
  const lines = [...linesOf(start)];
  const keys = lines.filter((line) => keyOn(line, false) !== undefined).length;
  const style = (["boxes", "letters", "bullets", "numbers"] as const).find((style) => {
    const onLines = lines.map((line) => choicesOn(line, style));
    const choices = onLines.flat();
    const inRows = onLines.some(
      (some, index) => index > 0 && some.length + (onLines[index + 1]?.length ?? 0) > 1 && some.length > 0,
    );
    if (style === "boxes") return choices.length > 1;
    const isMarked = choices.some(
      ({ isTicked, text, source }) => isTicked || source.isBold || unstarred(text),
    );
    const countAt = (place: number) => choices.filter((choice) => choice.place === place).length;
    if (style === "bullets") return inRows && (keys > 0 || isMarked);
    if (countAt(0) === 0 || countAt(1) === 0) return false;
    if (style === "numbers") return inRows && (keys > 0 || isMarked);
    return keys > 0 || (inRows && (isMarked || countAt(0) > 1 || lines.some(({ text }) => asks(text))));
  });
  const shortKeys = lines.filter((line) => keyOn(line, true) !== undefined).length;
  return style ?? (shortKeys * 6 >= lines.length && shortKeys * 2 <= lines.length + 1 ? "none" : undefined);
}

/** Questions with their choices below. A tick, a star, bold type, an answer line or a key at the end says which is right. */
export function readList(whole: string, style: ChoiceStyle): Reading {
  const { text, keyByNumber } = withoutKeyAtEnd(whole);
  const items = new ItemPile();
  const notes: Phrase[] = [];
  let entry: Entry | undefined;
  let category = "";
  /** Plain lines. What follows tells whether they are a new question or the rest of a choice. */
  let pending: Line[] = [];
  let inRemark = false;
  let byBold = 0;

  const continueChoice = (lines: readonly Line[]) => {
    const last = entry?.choices.at(-1);
    if (last) last.text = [last.text, ...lines.map(({ text }) => text)].join("\n").trim();
  };
  const finish = (key = keyByNumber.get(entry?.number)) => {
    if (!entry) return;
    if (!key && markOf(entry.choices) === "bold") byBold++;
    items.push(itemOf(entry, key, style));
    entry = undefined;
  };
  /** Lines that belong to no question are titles and remarks, unless they look like a question themselves. */
  const leaveOut = (lines: readonly Line[]) => {
    const parted = lines.findIndex(
      (line) => line.afterGap || line.isHeading || labelOf(line) || asks(line.text),
    );
    const wrapped = entry ? lines.slice(0, parted < 0 ? undefined : parted) : [];
    continueChoice(wrapped);
    finish();
    const isTitle = items.length === 0;
    for (const [index, line] of lines.slice(wrapped.length).entries()) {
      if (labelOf(line) || asks(line.text) || hasMedia(fromMarkdown(line.text)))
        items.push(skipOf(line.line, (words) => words.skip.strayText, line.text));
      else if (line.isHeading) category = line.text;
      else if (isTitle && index === 0)
        notes.push((words) => words.note.title(line.line, quoted(line.text), lines.length - 1));
    }
  };
  const begin = (line: number): Entry => {
    const lines = pending;
    pending = [];
    leaveOut(lines.splice(0, questionStart(lines, !entry && items.length === 0)));
    const label = lines[0] && labelOf(lines[0]);
    const question = lines.map(({ text }, index) => (index === 0 ? (label?.rest ?? text) : text)).join("\n");
    entry = { line: lines[0]?.line ?? line, question, number: label?.number, category, choices: [] };
    return entry;
  };

  for (const line of linesOf(text)) {
    const choices = choicesOn(line, style);
    const [choice] = choices;
    const key = keyOn(
      line,
      style !== "letters" || (entry !== undefined && pending.length === 0 && /^A: *\w$/.test(line.text)),
    );
    const startsQuestion = line.afterGap || line.isHeading || labelOf(line) || asks(line.text);
    inRemark =
      (pending.length === 0 && REMARK.test(line.text)) ||
      (inRemark && !startsQuestion && !choice && line.text.length > 0 && /^\p{Ll}/u.test(line.text));
    if (inRemark) continue;
    const isNew = pending.some((other) => labelOf(other) || other.isHeading || asks(other.text));
    if (key !== undefined) {
      if (entry && !isNew) continueChoice(pending.splice(0));
      else begin(line.line);
      finish(key);
    } else if (
      choice &&
      entry &&
      choice.place !== 0 &&
      (choice.place ?? entry.choices.length) === entry.choices.length &&
      !isNew &&
      (choice.place !== undefined || !pending.some(({ afterGap }) => afterGap))
    ) {
      continueChoice(pending.splice(0));
      entry.choices.push(...choices);
    } else if (
      choice &&
      !choice.place &&
      (pending.length > 0 || (entry?.choices.length ?? 0) > 2) &&
      !(pending.length === 0 && asks(line.text))
    ) {
      // With no line between, the last choice was a question such as "E. coli is a what?".
      const mistaken = pending.length === 0 ? entry?.choices.pop() : undefined;
      if (mistaken) pending.push({ ...mistaken.source, afterGap: true });
      begin(line.line).choices.push(...choices);
    } else if (line.isCode && entry && pending.length === 0) continueChoice([line]);
    else checkRowCount(pending.push(line));
  }
  leaveOut(pending);
  if (byBold > 0) notes.push((words) => words.note.bold(byBold));
  return { format: (words) => words.format.list, items, notes };
}

function withoutKeyAtEnd(text: string): { text: string; keyByNumber: Map<number | undefined, string> } {
  const heading = KEY_HEADING.exec(text);
  const keyByNumber = new Map<number | undefined, string>();
  const tail = heading ? text.slice(heading.index + heading[0].length) : "";
  // A key in the middle is one round's, and the next round's numbers start again.
  if (!heading || /[?？]$/m.test(tail)) return { text, keyByNumber };
  for (const [, number, key = ""] of tail.matchAll(/\b(\d{1,4})[.):\s-]+\(?([a-h])(?![\p{L}\d]| \p{L})/giu))
    keyByNumber.set(Number(number), keyByNumber.has(Number(number)) ? "" : key);
  return { text: text.slice(0, heading.index), keyByNumber };
}

/** Where the question starts among the plain lines above its choices. */
function questionStart(lines: readonly Line[], isFirst: boolean): number {
  const labels = lines.map(labelOf);
  const named = labels.findLastIndex((label, index) => label && (label.isNamed || lines[index]?.isHeading));
  if (named >= 0) return named;
  const heading = lines.findLastIndex(({ isHeading }) => isHeading);
  const headed = lines[heading];
  if (headed && (asks(headed.text) || lines.slice(heading + 1).every(({ isCode }) => isCode))) return heading;
  const numbered = labels.flatMap((label, index) => (label && index > heading ? [{ ...label, index }] : []));
  // "1." and "2." that ask nothing are statements inside a question.
  const inner = numbered.findLastIndex(
    ({ number, rest }, place) =>
      number === 1 &&
      !asks(rest) &&
      numbered[place + 1]?.number === 2 &&
      lines[(numbered[place]?.index ?? 0) - 1],
  );
  const start = numbered.slice(0, inner < 0 ? undefined : inner).at(-1);
  if (start) return start.index;
  const gap = lines.findLastIndex(
    (line, index) => line.afterGap && !line.isCode && !labels[index] && !hasMedia(fromMarkdown(line.text)),
  );
  return Math.max(
    heading + 1,
    isFirst && !lines.slice(0, gap).some(({ text }) => asks(text) || hasMedia(fromMarkdown(text))) ? gap : 0,
  );
}

const MARKS = {
  tick: ({ isTicked }: Choice) => isTicked,
  star: ({ text }: Choice) => unstarred(text) !== undefined,
  bold: ({ source }: Choice) => source.isBold === true,
};

/** A mark that every choice has marks none. */
function markOf(choices: readonly Choice[]): keyof typeof MARKS | undefined {
  return (["tick", "star", "bold"] as const).find(
    (mark) => choices.some(MARKS[mark]) && !choices.every(MARKS[mark]),
  );
}

function answersOf(choices: readonly Choice[], key: string | undefined, style: ChoiceStyle): Answers {
  const texts = choices.map(({ text }) => text);
  if (key && choices.length === 0)
    return style !== "none" && /^[a-h]$/i.test(key)
      ? { reason: (words) => words.skip.noChoices }
      : { right: [key], wrong: [] };
  if (key) {
    const isLabel = style === "numbers" || (style === "letters" && !/^\d/.test(key));
    const verdictOn = (key: string) =>
      readAnswerKey([], isLabel ? "position" : "text").verdict({ key, choices: texts });
    const letter = /^\(?([a-h])(?:[.):]| [-–(])/i.exec(key)?.[1];
    const whole = verdictOn(key);
    return parted(texts, "reason" in whole && letter ? verdictOn(letter) : whole);
  }
  const mark = markOf(choices);
  if (!mark) return { reason: (words) => words.skip.unmarked };
  const right = choices.flatMap((choice, index) => (MARKS[mark](choice) ? [index] : []));
  return parted(mark === "star" ? texts.map((text) => unstarred(text) ?? text) : texts, { right });
}

function itemOf(
  { line, question: typed, category, choices }: Entry,
  key: string | undefined,
  style: ChoiceStyle,
): Item {
  const texts = choices.map(({ text }) => text);
  const skip = (reason: Phrase) => skipOf(line, reason, typed, texts, category);
  const isInOrder = choices.every(({ place, text, source }, index) => {
    const [, ...below] = text.split("\n");
    return (
      (place ?? index) === index &&
      !below.some((text) => choicesOn({ ...source, text }, style)[0]?.place !== undefined)
    );
  });
  if (!isInOrder) return skip((words) => words.skip.choicesOutOfOrder);
  if ([...texts, key ?? ""].some((text) => hasMedia(fromMarkdown(text))))
    return skip((words) => words.skip.mediaInAnswers);
  const answers = answersOf(choices, key, style);
  if ("reason" in answers) return skip(answers.reason);
  const { text: question, pictures } = fromMarkdown(typed);
  return { line, question, pictures, category, ...answers };
}
