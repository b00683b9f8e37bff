import { choiceKey, type Question } from "../../../machines/rules/question.ts";
import type { Phrase } from "../../words/phrase.ts";
import { attacher } from "./attachments.ts";
import { badFormulaOf } from "./bad-formulas.ts";
import type { Draft, Findings, Item, Reading, ReadOptions, Skipped, Summary } from "./bank.ts";
import { answerLender } from "./borrow.ts";
import { lazily } from "./pile.ts";
import { tidy } from "./text.ts";
import { oppositeOf } from "./true-false.ts";

const MAX_QUESTION_CHARS = 2000;
const MAX_ANSWER_CHARS = 1000;
const MAX_CATEGORY_CHARS = 200;
const BATCH_ITEMS = 1000;
const ABOUT_OTHER_CHOICES = /^(all|none|both) of (the above|these)|^(todas|ninguna de) las anteriores/i;

/** Takes a file's questions a few at a time, so that nobody need hold them all. */
export type Take = (batch: Findings) => void | Promise<void>;

/** Turns whatever a format's reader found into questions that can be played, and reasons for the rest. */
export async function playable(reading: Reading, options: ReadOptions, take: Take): Promise<Summary> {
  const { items, files, ...summary } = reading;
  const emptyBatch = (): Findings => ({ questions: [], skipped: [], media: new Map() });
  let batch = emptyBatch();
  const attach = attacher(files, options, (id, bytes) => batch.media.set(id, bytes));
  const counts = { borrowed: 0, severalRight: 0, aboutOtherChoices: 0, onlyCaseDiffers: 0 };
  const badFormulas = { count: 0, line: 0, typed: "" };
  let lend: ReturnType<typeof answerLender> | undefined;

  function withLoan(draft: Draft): Item {
    if (draft.wrong.length > 0) return draft;
    lend ??= answerLender(lazily(items, (item) => [check(item)].filter((other) => "question" in other)));
    const wrong = lend(draft);
    if (wrong.length === 0) return skipped(draft, (words) => words.skip.noWrongAnswer);
    counts.borrowed++;
    return { ...draft, wrong };
  }

  async function mediaOf({ pictures, clips }: Item): Promise<Partial<Question> | Phrase> {
    const picture = pictures?.[0] && (await attach(pictures[0], "picture"));
    if (typeof picture === "function") return picture;
    const audio = clips?.[0] && (await attach(clips[0], "audio"));
    if (typeof audio === "function") return audio;
    return { ...(picture ? { picture } : {}), ...(audio ? { audio } : {}) };
  }

  for (const found of items) {
    const attached = found.pictures?.[0] || found.clips?.[0] ? await mediaOf(found) : {};
    const media = typeof attached === "function" ? {} : attached;
    let item = check(found);
    if ("question" in item) item = typeof attached === "function" ? skipped(item, attached) : withLoan(item);
    if ("reason" in item) batch.skipped.push(placed(item, media));
    else {
      const question = { ...questionOf(item), ...media };
      batch.questions.push(question);
      const typed = badFormulaOf(question);
      if (typed && badFormulas.count++ === 0) Object.assign(badFormulas, { line: item.line, typed });
      const answer = question.answer.toLowerCase();
      if (item.right.length > 1) counts.severalRight++;
      if (ABOUT_OTHER_CHOICES.test(answer)) counts.aboutOtherChoices++;
      if (question.wrong.some((text) => text.toLowerCase() === answer)) counts.onlyCaseDiffers++;
    }
    if (batch.questions.length + batch.skipped.length < BATCH_ITEMS && batch.media.size === 0) continue;
    await take(batch);
    batch = emptyBatch();
  }
  await take(batch);

  const counted = (Object.keys(counts) as (keyof typeof counts)[]).filter((what) => counts[what] > 0);
  const notes = counted.map(
    (what): Phrase =>
      (words) =>
        words.note[what](counts[what]),
  );
  const { count, line, typed } = badFormulas;
  if (count > 0) notes.push((words) => words.media.badFormulas(count, line, typed));
  return { ...summary, notes: [...summary.notes, ...notes] };
}

/** A typed question passes the same checks as one from a file, and has nobody to borrow from. */
export function typedQuestion({ answer, picture, audio, ...texts }: Question): Question | Phrase {
  const item = check({ ...texts, line: 1, right: [answer] });
  if ("reason" in item) return item.reason;
  if (item.wrong.length === 0) return (words) => words.skip.noWrongAnswer;
  return { ...questionOf(item), ...(picture ? { picture } : {}), ...(audio ? { audio } : {}) };
}

function questionOf({ question, right, wrong, category, accepted = [] }: Draft): Question {
  const others = [...right.slice(1), ...accepted];
  return {
    question,
    answer: right[0] ?? "",
    wrong,
    ...(category ? { category } : {}),
    ...(others.length > 0 ? { accepted: others } : {}),
  };
}

function skipped(draft: Draft, reason: Phrase): Item {
  return { line: draft.line, sheet: draft.sheet, reason, typed: questionOf(draft) };
}

function placed(
  { line, sheet, reason, typed }: Skipped & { readonly sheet?: string },
  media: Partial<Question>,
): Skipped {
  const cut = (text: string) => text.slice(0, 2 * MAX_QUESTION_CHARS);
  return {
    line,
    reason: sheet === undefined ? reason : (words) => words.skip.inSheet(reason(words), sheet),
    typed: typed && {
      ...typed,
      ...media,
      question: cut(typed.question),
      answer: cut(typed.answer),
      wrong: typed.wrong.slice(0, 10).map(cut),
      ...(typed.category ? { category: typed.category.slice(0, MAX_CATEGORY_CHARS) } : {}),
    },
  };
}

/** A tidy draft whose answers all differ, or why there can be none. Its `wrong` may still be empty. */
function check(draft: Item): Item {
  if ("reason" in draft) return draft;
  const skip = (reason: Phrase): Item => skipped(draft, reason);
  const question = tidy(draft.question);
  const right = draft.right.map(tidy).filter(Boolean);
  const given = draft.wrong.map(tidy).filter(Boolean);
  const others = draft.accepted?.map(tidy).filter(Boolean) ?? [];
  const [answer] = right;
  if (question === "") return skip((words) => words.skip.noQuestion);
  if (answer === undefined) return skip((words) => words.skip.noRightAnswer);
  if (question.length > MAX_QUESTION_CHARS)
    return skip((words) => words.skip.longQuestion(MAX_QUESTION_CHARS));
  if ([...right, ...given, ...others].some((text) => text.length > MAX_ANSWER_CHARS))
    return skip((words) => words.skip.longAnswer(MAX_ANSWER_CHARS));
  if (draft.pictures?.[1] || draft.clips?.[1]) return skip((words) => words.skip.severalFiles);

  // Letter case tells answers apart: Co is cobalt, and CO a gas.
  const seen = new Set<string>();
  const isNew = (text: string) => seen.size < seen.add(text.replace(/\s+/g, " ")).size;
  const [distinct, accepted, wrong] = [right.filter(isNew), others.filter(isNew), given.filter(isNew)];
  if (wrong.length === 0 && given.length > 0) return skip((words) => words.skip.sameAnswers);
  const isAlone = wrong.length === 0 && right.every((text) => choiceKey(text) === choiceKey(answer));
  const opposite = isAlone ? oppositeOf(answer) : undefined;
  const category = tidy(draft.category?.slice(0, MAX_CATEGORY_CHARS) ?? "");
  const { line, sheet, partlyRight, pictures, clips } = draft;
  return {
    line,
    sheet,
    partlyRight,
    pictures,
    clips,
    question,
    right: distinct,
    accepted,
    wrong: opposite ? [opposite] : wrong,
    category,
  };
}
