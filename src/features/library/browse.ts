import { choiceKey, type Question } from "../../../machines/rules/question.ts";
import {
  type BankPage,
  type CategoryCount,
  type PageRequest,
  QUESTIONS_PER_PAGE,
} from "../../protocol/library.ts";
import type { AskedLog } from "./asked.ts";
import type { ShelvedBank } from "./shelf.ts";

/** A column of unique remarks read as categories would otherwise put thousands in every view. */
const MAX_LISTED_CATEGORIES = 200;

/** The largest categories, by name. "Space" and "space" are one, in its first spelling. */
export function categoriesOf(questions: readonly Question[]): CategoryCount[] {
  const counts = new Map<string, number>();
  for (const { category = "" } of questions) counts.set(category, (counts.get(category) ?? 0) + 1);
  const merged = new Map<string, CategoryCount>();
  for (const [name, count] of counts) {
    const earlier = merged.get(choiceKey(name));
    merged.set(choiceKey(name), { name: earlier?.name ?? name, count: count + (earlier?.count ?? 0) });
  }
  return [...merged.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_LISTED_CATEGORIES)
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function pageOf({ questions, revision }: ShelvedBank, request: PageRequest, log: AskedLog): BankPage {
  const search = request.search?.trim().toLowerCase() ?? "";
  const mentions = (text: string) => text.toLowerCase().includes(search);
  const found = questions
    .map((question, index) => ({ index, question }))
    .filter(({ question: { question, answer, wrong, category = "" } }) => {
      if (request.category !== undefined && choiceKey(request.category) !== choiceKey(category)) return false;
      return search === "" || mentions(question) || mentions(answer) || wrong.some(mentions);
    });
  const page = Math.max(0, Math.min(request.page, Math.ceil(found.length / QUESTIONS_PER_PAGE) - 1));
  const rows = found
    .slice(page * QUESTIONS_PER_PAGE, (page + 1) * QUESTIONS_PER_PAGE)
    .map((row) => ({ ...row, asked: log.lastAsked(row.question) !== undefined }));
  return { revision, page, matches: found.length, categories: categoriesOf(questions), rows };
}
