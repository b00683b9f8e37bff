import { readdirSync, readFileSync } from "node:fs";
import { summaryInWords } from "../../../src/formats/questions/bank.ts";
import { inspectQuestions } from "../../../src/formats/questions/read.ts";
import { program } from "../../../src/words/en/program.ts";
import { inWords } from "../../../src/words/phrase.ts";

const folder = new URL("samples/", import.meta.url);

export const sampleNames = readdirSync(folder).filter((name) => /\.(csv|tsv|xlsx|txt|gift|json)$/.test(name));
export const sample = (name) => readFileSync(new URL(name, folder));

/** What every sample holds, apart from Quizlet's. */
export const THREE_QUESTIONS = [
  {
    question: "Which planet has the most famous rings?",
    answer: "Saturn",
    wrong: ["Mars", "Venus", "Mercury"],
  },
  {
    question: "Which drink is a café named after?",
    answer: "Coffee",
    wrong: ["Tea, with milk", "Cocoa", "Juice"],
  },
  { question: "How many legs has a spider?", answer: "8", wrong: ["2", "4", "6"] },
];

export const read = (content, options = {}) =>
  inspectQuestions(Buffer.from(content), "quiz", options).then(
    (bank) => ({
      ...bank,
      ...summaryInWords(program, bank),
      skipped: bank.skipped.map(({ line, reason }) => ({ line, reason: reason(program) })),
    }),
    (error) => Promise.reject(Object.assign(inWords(program, error), error.choices)),
  );

/** Each question as "question = right / wrong / wrong", then each skipped line as "3: reason". */
export async function outline(content, options = {}) {
  const { questions, skipped } = await read(content, options);
  return [
    ...questions.map(({ question, answer, wrong }) => `${question} = ${[answer, ...wrong].join(" / ")}`),
    ...skipped.map(({ line, reason }) => `${line}: ${reason}`),
  ];
}
