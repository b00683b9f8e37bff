import type { Phrase } from "../../../words/phrase.ts";
import { type Reading, skipOf, Unreadable } from "../bank.ts";
import { fromMarkdown } from "../html.ts";
import { ItemPile } from "../item-pile.ts";
import { asks } from "../table/rows.ts";
import { quoted, shareOf } from "../text.ts";
import { type Line, labelOf, linesOf } from "./list-lines.ts";

/** A question that sets a task, such as "Name the red planet.", is still a sentence. */
const MIN_TASK_WORDS = 4;

function isQuestion(line: Line): boolean {
  return asks(line.text) || labelOf(line)?.isNamed === true;
}

/** Each group starts at a question, a heading or after a blank line, unless that would part a question from its answer. */
function* groupsOf(text: string): Generator<Line[]> {
  let group: Line[] = [];
  for (const line of linesOf(text)) {
    const [first] = group;
    const awaitsAnswer = first !== undefined && group.length === 1 && isQuestion(first);
    if (
      first &&
      (isQuestion(line) ||
        line.isHeading ||
        (line.afterGap && !awaitsAnswer) ||
        (first.isHeading && !isQuestion(first)))
    ) {
      yield group;
      group = [];
    }
    group.push(line);
  }
  if (group.length > 0) yield group;
}

/** Whether most questions stand on a line of their own, with one more line below. */
export function alternates(start: string, mayBeTable: boolean): boolean {
  const groups = [...groupsOf(start)].filter(([first]) => !first?.isHeading || isQuestion(first));
  const pairs = groups.filter((group) => group.length === 2);
  const asked = pairs.filter(([first]) => first && isQuestion(first)).length;
  if (asked === 0)
    return !mayBeTable && pairs.length >= 3 && shareOf(groups, (group) => group.length === 2) >= 0.75;
  // In a table whose last column holds some questions, the lines above them are long too.
  if (mayBeTable && pairs.length < groups.length - 1) return false;
  return pairs.length * 2 >= groups.length && (asked > 1 || groups.length === 1);
}

/** With no colon, "Question" and "Answer" are labels only as a pair. */
function unlabelled(question: Line, answer: string): [question: string, answer: string] {
  const [asked, answered] = [/^Question +(.+)/.exec(question.text)?.[1], /^Answer +(.+)/.exec(answer)?.[1]];
  if (asked && answered) return [asked, answered];
  return [labelOf(question)?.rest ?? question.text, answer.replace(/^[-*•>=] +/, "")];
}

export function readAlternating(text: string): Reading {
  const items = new ItemPile();
  const notes: Phrase[] = [(words) => words.note.alternating];
  let category = "";
  let title: Line | undefined;
  let endsUnanswered = false;
  for (const group of groupsOf(text)) {
    const [first] = group;
    if (!first) continue;
    endsUnanswered = group.length === 1 && isQuestion(first);
    if (group.length === 1 && !isQuestion(first) && (first.isHeading || items.length === 0)) {
      if (first.isHeading) category = first.text;
      else title ??= first;
      continue;
    }
    const isTask = ({ text }: Line, index: number) =>
      text.split(" ").length >= MIN_TASK_WORDS &&
      text.length > 1.5 * (group[index + 1]?.text.length ?? 0) &&
      text.length > 1.5 * (group[index - 1]?.text.length ?? 0);
    const pairsUp =
      group.length % 2 === 0 &&
      group.every((line, index) => index === 0 || index % 2 === 1 || isTask(line, index));
    if (!pairsUp) {
      const reason: Phrase = (words) =>
        group.length === 1 ? words.skip.noRightAnswer : words.skip.severalLines;
      items.push(
        skipOf(
          first.line,
          reason,
          first.text,
          group.slice(1).map(({ text }) => text),
        ),
      );
      continue;
    }
    for (const [index, line] of group.entries()) {
      if (index % 2 === 1) continue;
      const [asked, answer] = unlabelled(line, group[index + 1]?.text ?? "");
      const { text: question, pictures } = fromMarkdown(asked);
      items.push({ line: line.line, question, pictures, right: [answer], wrong: [], category });
    }
  }
  if (title) {
    const { line, text } = title;
    if (endsUnanswered) throw new Unreadable((words) => words.refusedFile.answersAbove(line));
    notes.push((words) => words.note.title(line, quoted(text), 0));
  }
  return { format: (words) => words.format.list, items, notes };
}
