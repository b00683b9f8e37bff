import { isRightAnswer } from "../../../machines/rules/answers/judge.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { Draft } from "./bank.ts";
import { oppositeOf } from "./true-false.ts";

const BORROWED_ANSWERS = 3;
/** Bounds the search in a bank whose answers are nearly all right for one question. */
const MAX_TRIES_PER_SHELF = 32;
/** The judge takes a millisecond or so. This is enough for a bank of a thousand cards. */
const MAX_LOANS_JUDGED = 3000;
const MAX_ANSWERS_PER_SHELF = 10_000;

/**
 * Lends each question the right answers of others: those of its category and kind (number or words)
 * where there are enough. The loan depends on the bank alone, so it is the same on every run.
 */
export function answerLender(drafts: Iterable<Draft>): (draft: Draft) => string[] {
  // Hashes, since a million pairs of texts would not fit in memory. A clash only passes over one answer.
  const rightPairs = new Set<number>();
  const pair = (question: number, answerKey: string) => hash(answerKey, question) >> 1;
  const byShelf = new Map<string, Map<string, string>>();
  for (const draft of drafts) {
    const question = askedIn(draft);
    for (const answer of [...draft.right, ...(draft.partlyRight ?? []), ...(draft.accepted ?? [])])
      rightPairs.add(pair(question, choiceKey(answer)));

    const [answer = ""] = draft.right;
    if (oppositeOf(answer) !== undefined) continue;
    const key = choiceKey(answer);
    for (const shelf of shelvesOf(draft)) {
      const answers = byShelf.get(shelf) ?? new Map<string, string>();
      if (answers.size < MAX_ANSWERS_PER_SHELF) byShelf.set(shelf, answers.set(key, answer));
    }
  }
  const shelves = new Map([...byShelf].map(([shelf, answers]) => [shelf, [...answers]]));

  let judged = 0;
  /** "Mount Everest" must not be lent to a question whose answer is "Everest", nor 0.5 to one for 1/2. */
  const isAlsoRight = (text: string, { question, right: [answer = ""], accepted }: Draft): boolean =>
    judged++ < MAX_LOANS_JUDGED && isRightAnswer(text, { question, answer, accepted });

  return (draft) => {
    const start = askedIn(draft);
    const loan = new Map<string, string>();
    for (const shelf of shelvesOf(draft)) {
      const answers = shelves.get(shelf) ?? [];
      const tries = Math.min(answers.length, MAX_TRIES_PER_SHELF);
      for (let step = 0; step < tries && loan.size < BORROWED_ANSWERS; step++) {
        const entry = answers[(start + step) % answers.length];
        if (entry && !rightPairs.has(pair(start, entry[0])) && !isAlsoRight(entry[1], draft))
          loan.set(...entry);
      }
      // Two fill the three choices. A third from a further shelf would only stand out.
      if (loan.size >= 2) break;
    }
    return [...loan.values()];
  };
}

/** "Whose flag is this?" is another question with each picture. */
function askedIn({ question, pictures, clips }: Draft): number {
  return hash(choiceKey(question) + (pictures?.[0]?.name ?? "") + (clips?.[0]?.name ?? ""));
}

/** From the most alike to the whole bank. */
function shelvesOf({ right: [answer = ""], category }: Draft): string[] {
  const kind = /^\P{L}{0,3}\d\P{L}*$/u.test(answer) ? "number" : "words";
  return [...(category ? [`${kind} in ${category}`] : []), kind, "all"];
}

/** FNV-1a. */
function hash(text: string, start = 0x811c9dc5): number {
  let value = start;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 0;
}
