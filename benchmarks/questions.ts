import { parse } from "csv-parse/sync";
import { at } from "../machines/rules/basics.ts";
import { inspectQuestions } from "../src/formats/questions/read.ts";
import { workbook } from "../tests/formats/questions/workbook.ts";
import type { Row } from "./row.ts";

type Cells = [question: string, answer: string, wrong1: string, wrong2: string, wrong3: string];

const HEADER = ["Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3"];

function bankOf(count: number): Cells[] {
  return Array.from({ length: count }, (_, n) => [
    `In the café's quiz, which of these is the right answer to question ${n}?`,
    `The right one, ${n}`,
    `A wrong one ${n}`,
    `Another ${n}`,
    `A third ${n}`,
  ]);
}

const csvOf = (rows: readonly string[][]) => rows.map((row) => `"${row.join('","')}"`).join("\r\n");
const lettered = (choices: readonly string[], mark: string) =>
  choices.map((choice, index) => `${"ABCD"[index]}${mark} ${choice}\n`).join("");

const WRITERS: Record<string, (bank: Cells[]) => string | Buffer> = {
  csv: (bank) => csvOf([HEADER, ...bank]),
  "lettered-csv": (bank) => csvOf([["Question", ..."ABCD", "Correct"], ...bank.map((row) => [...row, "A"])]),
  xlsx: (bank) => workbook({ Quiz: [HEADER, ...bank] }),
  quizlet: (bank) => bank.map(([term, definition]) => `${term}\t${definition}`).join("\n"),
  gift: (bank) => bank.map(([question, ...choices]) => `${question} {=${choices.join(" ~")}}`).join("\n\n"),
  aiken: (bank) =>
    bank.map(([question, ...choices]) => `${question}\n${lettered(choices, ".")}ANSWER: A\n`).join("\n"),
  opentriviaqa: (bank) =>
    bank
      .map(([question, ...choices]) => `#Q ${question}\n^ ${choices[0]}\n${lettered(choices, "")}`)
      .join("\n"),
  opentdb: (bank) =>
    JSON.stringify(
      bank.map(([question, correct_answer, ...incorrect_answers]) => ({
        question,
        correct_answer,
        incorrect_answers,
      })),
    ),
};

/** Processor time of all threads, which is what one core would need, and which a busy machine disturbs least. */
async function medianMs(trials: number, run: () => unknown): Promise<number> {
  const ms: number[] = [];
  for (let trial = 0; trial < trials; trial++) {
    const before = process.cpuUsage();
    await run();
    const { user, system } = process.cpuUsage(before);
    ms.push(Math.round((user + system) / 1000));
  }
  return at(
    ms.sort((a, b) => a - b),
    Math.floor(trials / 2),
  );
}

/** Each format's load time, beside the time that csv-parse takes just to split the same questions as CSV. */
export async function questionRows({ quick }: { quick: boolean }): Promise<Row[]> {
  const trials = quick ? 1 : 5;
  const rows: Row[] = [];
  const runs: [count: number, formats: string[]][] = [
    [50_000, quick ? ["csv", "xlsx"] : Object.keys(WRITERS)],
  ];
  if (!quick) runs.push([200_000, ["csv"]]);
  for (const [count, formats] of runs) {
    const bank = bankOf(count);
    const plain = Buffer.from(csvOf([HEADER, ...bank]));
    const baseline = await medianMs(trials, () => parse(plain));
    for (const [format, write] of Object.entries(WRITERS).filter(([name]) => formats.includes(name))) {
      const bytes = Buffer.from(write(bank));
      const ours = await medianMs(trials, async () => {
        const { questions } = await inspectQuestions(bytes, format);
        if (questions.length !== count)
          throw new Error(`${format} gave ${questions.length} of ${count} questions`);
      });
      rows.push({ name: `load-${count}-${format}-ms`, ours, baseline, trials });
    }
  }
  return rows;
}
