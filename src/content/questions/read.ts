import { readFile } from "node:fs/promises";
import { parse } from "csv-parse/sync";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Bank } from "./bank.ts";

export type { Bank } from "./bank.ts";

export async function readQuestions(bytes: Uint8Array, name: string): Promise<Bank> {
  const bank: Bank = { questions: [], skipped: [], notes: [] };
  const [header = [], ...rows] = parse(bytes, { bom: true, relax_column_count: true, relax_quotes: true });
  const categoryColumn = header.indexOf("category");
  rows.forEach((row, index) => {
    const [question, answer, ...wrong] = row.filter((cell, column) => cell && column !== categoryColumn);
    const category = row[categoryColumn];
    if (!question || !answer || wrong.length === 0) {
      bank.skipped.push({ line: index + 2, reason: "it needs a question, an answer and a wrong answer" });
    } else bank.questions.push({ question, answer, wrong, ...(category ? { category } : {}) });
  });
  if (bank.questions.length === 0) throw new UserError(`${name} holds no question that can be played.`);
  return bank;
}

export async function readQuestionFile(path: string): Promise<Bank> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  return readQuestions(bytes, path);
}
