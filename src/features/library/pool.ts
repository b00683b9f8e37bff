import { choiceKey, type Question } from "../../../machines/rules/question.ts";
import { BUILT_IN_BANK, type CategoryCount, type InPlay } from "../../protocol/library.ts";
import { questionKey } from "./asked.ts";
import { categoriesOf } from "./browse.ts";
import type { Shelf } from "./shelf.ts";

/** The questions in play. */
export interface Pool {
  readonly inPlay: InPlay;
  readonly categories: CategoryCount[];
  readonly questions: Question[];
  /** How many were left out as repeats of others. */
  readonly repeats: number;
}

/** Drops banks and categories that are gone, falls back on the built-in bank, and counts a repeat once. */
export function poolOf(shelf: Shelf, wanted: InPlay): Pool {
  const present = shelf.banks().filter(({ id }) => wanted.banks.includes(id));
  const banks = present.length > 0 ? present : [shelf.bank(BUILT_IN_BANK)];
  const categories = categoriesOf(banks.flatMap(({ questions }) => questions));
  const wantedKeys = new Set(wanted.categories.map(choiceKey));
  const chosen = categories.map(({ name }) => name).filter((name) => wantedKeys.has(choiceKey(name)));

  // Within a bank, other wrong answers make another question. Between banks they may only be another loan.
  const questions: Question[] = [];
  const firstPlace = new Map<string, number>();
  const variants = new Set<string>();
  const variantOf = (question: Question) => [questionKey(question), ...question.wrong.toSorted()].join("\n");
  let repeats = 0;
  for (const bank of banks) {
    const bankStart = questions.length;
    for (const question of bank.questions) {
      if (chosen.length > 0 && !wantedKeys.has(choiceKey(question.category ?? ""))) continue;
      const place = firstPlace.get(questionKey(question));
      const first = place === undefined ? undefined : questions[place];
      if (place === undefined || !first) firstPlace.set(questionKey(question), questions.push(question) - 1);
      else if (place < bankStart || variants.add(variantOf(first)).has(variantOf(question))) repeats++;
      else {
        variants.add(variantOf(question));
        questions.push(question);
      }
    }
  }
  return {
    inPlay: { banks: banks.map(({ id }) => id), categories: chosen, order: wanted.order },
    categories,
    questions,
    repeats,
  };
}
