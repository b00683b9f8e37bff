import { choiceKey, type Question } from "../../../machines/rules/question.ts";
import type { Phrase } from "../../words/phrase.ts";
import type { Bank, Draft, Item, Reading, Skipped } from "./bank.ts";
import { answerLender } from "./borrow.ts";
import { tidy } from "./text.ts";
import { oppositeOf } from "./true-false.ts";

const MAX_QUESTION_CHARS = 2000;
const MAX_ANSWER_CHARS = 1000;
const MAX_CATEGORY_CHARS = 200;
const ABOUT_OTHER_CHOICES = /^(all|none|both) of (the above|these)|^(todas|ninguna de) las anteriores/i;

/** Turns whatever a format's reader found into questions that can be played, and reasons for the rest. */
export function playable({ format, items, notes, table }: Reading): Bank {
  const checked = items.map((item) => ("reason" in item ? item : check(item)));
  const questions: Question[] = [];
  const skipped: Skipped[] = [];
  let lend: ReturnType<typeof answerLender> | undefined;
  let borrowers = 0;
  let severalRight = 0;
  const skip = ({ line, sheet }: Item, reason: Phrase) =>
    skipped.push({
      line,
      reason: sheet === undefined ? reason : (words) => words.skip.inSheet(reason(words), sheet),
    });

  for (const item of checked) {
    if ("reason" in item) {
      skip(item, item.reason);
      continue;
    }
    const { question, category, right } = item;
    let { wrong } = item;
    if (wrong.length === 0) {
      lend ??= answerLender(checked.filter((other) => "question" in other));
      wrong = lend(item);
      if (wrong.length === 0) {
        skip(item, (words) => words.skip.noWrongAnswer);
        continue;
      }
      borrowers++;
    }
    if (right.length > 1) severalRight++;
    questions.push({ question, answer: right[0] ?? "", wrong, ...(category ? { category } : {}) });
  }

  const aboutOthers = questions.filter(({ answer }) => ABOUT_OTHER_CHOICES.test(answer)).length;
  const added: Phrase[] = [];
  if (borrowers > 0) added.push((words) => words.note.borrowed(borrowers));
  if (severalRight > 0) added.push((words) => words.note.severalRight(severalRight));
  if (aboutOthers > 0) added.push((words) => words.note.aboutOtherChoices(aboutOthers));
  return { format, questions, skipped, notes: [...notes, ...added], ...(table ? { table } : {}) };
}

/** A tidy draft whose answers all differ, or why there can be none. Its `wrong` may still be empty. */
function check(draft: Draft): Item {
  const skip = (reason: Phrase): Item => ({ line: draft.line, sheet: draft.sheet, reason });
  const question = tidy(draft.question);
  const right = draft.right.map(tidy).filter(Boolean);
  const given = draft.wrong.map(tidy).filter(Boolean);
  const [answer] = right;
  if (question === "") return skip((words) => words.skip.noQuestion);
  if (answer === undefined) return skip((words) => words.skip.noRightAnswer);
  if (question.length > MAX_QUESTION_CHARS)
    return skip((words) => words.skip.longQuestion(MAX_QUESTION_CHARS));
  if ([...right, ...given].some((text) => text.length > MAX_ANSWER_CHARS)) {
    return skip((words) => words.skip.longAnswer(MAX_ANSWER_CHARS));
  }

  const seen = new Set(right.map(choiceKey));
  const wrong = given.filter((text) => seen.size < seen.add(choiceKey(text)).size);
  if (wrong.length === 0 && given.length > 0) {
    return skip((words) => words.skip.sameAnswers);
  }
  const opposite = wrong.length === 0 && right.length === 1 ? oppositeOf(answer) : undefined;
  const category = tidy(draft.category?.slice(0, MAX_CATEGORY_CHARS) ?? "");
  const { line, sheet, partlyRight } = draft;
  return { line, sheet, partlyRight, question, right, wrong: opposite ? [opposite] : wrong, category };
}
