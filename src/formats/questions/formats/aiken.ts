import type { Phrase } from "../../../words/phrase.ts";
import type { Item, Reading } from "../bank.ts";
import { checkRowCount } from "../limits.ts";
import { parted, readAnswerKey } from "../table/answer-key.ts";
import { numberedLines, quoted } from "../text.ts";

const CHOICE = /^\(?([a-z])[.)](.*)$/is;
const ANSWER =
  /^(?:(?:correct |right )?answer|ans|antwort|lösung|r[ée]ponse|respuesta(?: correcta)?)\s?:(.*)$/is;
const REMARK = /^(explanation|feedback|points?|erklärung|explication|explicación)\s?:/i;

interface Entry {
  line: number;
  question: string[];
  readonly choices: string[];
}

export function isAiken(start: string): boolean {
  const lines = start.split("\n").map((line) => line.trim());
  const hasChoice = (letter: string) =>
    lines.some((line) => CHOICE.exec(line)?.[1]?.toLowerCase() === letter);
  return hasChoice("a") && hasChoice("b") && lines.some((line) => ANSWER.test(line));
}

/** The question, then "A. choice" or "A) choice" lines, then "ANSWER: B". */
export function readAiken(text: string): Reading {
  const items: Item[] = [];
  const notes: Phrase[] = [];
  let entry: Entry | undefined;
  /** Plain lines. What follows tells whether they are a new question or the rest of a choice. */
  let pending: [line: number, text: string][] = [];
  const takePending = () => {
    const taken = pending;
    pending = [];
    return taken;
  };
  const finish = (key: string) => {
    if (entry) checkRowCount(items.push(itemOf(entry, key)));
    entry = undefined;
  };
  const begin = (line: number) => {
    finish("");
    const lines = takePending();
    const afterGap = lines.findLastIndex(([number], index) => number > (lines[index - 1]?.[0] ?? number) + 1);
    const [title] = items.length === 0 && afterGap > 0 ? lines.splice(0, afterGap) : [];
    if (title) notes.push((words) => words.note.title(title[0], quoted(title[1]), afterGap - 1));
    entry = { line: lines[0]?.[0] ?? line, question: lines.map(([, typed]) => typed), choices: [] };
  };
  const continueChoice = ({ choices }: Entry) => {
    choices.push([choices.pop(), ...takePending().map(([, typed]) => typed)].join("\n"));
  };

  for (const [line, raw] of numberedLines(text)) {
    const typed = raw.trim();
    if (typed === "" || (pending.length === 0 && REMARK.test(typed))) continue;
    const [, letter = "", choice = ""] = CHOICE.exec(typed) ?? [];
    const place = letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
    const key = ANSWER.exec(typed)?.[1];
    if (key !== undefined) {
      if (entry) continueChoice(entry);
      else begin(line);
      finish(key.trim());
    } else if (place === 0 && pending.length > 0) {
      begin(line);
      entry?.choices.push(choice.trim());
    } else if (entry && place === entry.choices.length) {
      continueChoice(entry);
      entry.choices.push(choice.trim());
    } else checkRowCount(pending.push([line, typed]));
  }
  finish("");
  if (pending[0]) items.push({ line: pending[0][0], reason: (words) => words.skip.strayText });
  return { format: () => "Aiken", items, notes };
}

function itemOf({ line, question, choices }: Entry, key: string): Item {
  if (key === "") return { line, reason: (words) => words.skip.noAnswerLine };
  if (choices.length === 0) return { line, reason: (words) => words.skip.noChoices };
  const answers = parted(choices, readAnswerKey([{ key, choices }], "position").verdicts[0]);
  return "reason" in answers ? { line, ...answers } : { line, question: question.join("\n"), ...answers };
}
