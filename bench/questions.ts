import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { readQuestions } from "../src/content/questions/read.ts";
import { workbook } from "../tests/content/workbook.ts";

export interface QuestionRow {
  readonly name: string;
  readonly ours: string;
  readonly baseline: string;
  readonly trials: number;
}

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

const csv = (rows: readonly string[][]) => rows.map((row) => `"${row.join('","')}"`).join("\r\n");
const lettered = (choices: readonly string[], mark: string) =>
  choices.map((choice, index) => `${"ABCD"[index]}${mark} ${choice}\n`).join("");

const WRITERS: Record<string, (bank: Cells[]) => string | Buffer> = {
  CSV: (bank) => csv([HEADER, ...bank]),
  "CSV with lettered choices": (bank) =>
    csv([["Question", ..."ABCD", "Correct"], ...bank.map((row) => [...row, "A"])]),
  xlsx: (bank) => workbook({ Quiz: [HEADER, ...bank] }),
  "Quizlet, borrowing answers": (bank) =>
    bank.map(([term, definition]) => `${term}\t${definition}`).join("\n"),
  GIFT: (bank) => bank.map(([question, ...choices]) => `${question} {=${choices.join(" ~")}}`).join("\n\n"),
  Aiken: (bank) =>
    bank.map(([question, ...choices]) => `${question}\n${lettered(choices, ".")}ANSWER: A\n`).join("\n"),
  OpenTriviaQA: (bank) =>
    bank
      .map(([question, ...choices]) => `#Q ${question}\n^ ${choices[0]}\n${lettered(choices, "")}`)
      .join("\n"),
  "Open Trivia DB": (bank) =>
    JSON.stringify(
      bank.map(([question, correct_answer, ...incorrect_answers]) => ({
        question,
        correct_answer,
        incorrect_answers,
      })),
    ),
};

/** Processor time of all threads, which is what one core would need, and which a busy machine disturbs least. */
async function medianSeconds(trials: number, run: () => unknown): Promise<string> {
  const seconds: number[] = [];
  for (let trial = 0; trial < trials; trial++) {
    const before = process.cpuUsage();
    await run();
    const { user, system } = process.cpuUsage(before);
    seconds.push((user + system) / 1e6);
  }
  return `${seconds.sort((a, b) => a - b)[Math.floor(trials / 2)]?.toFixed(2)} s`;
}

/** Each format's load time, beside the time that csv-parse takes just to split the same questions as CSV. */
export async function questionRows({ quick }: { quick: boolean }): Promise<QuestionRow[]> {
  const trials = quick ? 1 : 5;
  const rows: QuestionRow[] = [];
  const runs: [count: number, formats: string[]][] = [
    [50_000, quick ? ["CSV", "xlsx"] : Object.keys(WRITERS)],
  ];
  if (!quick) runs.push([200_000, ["CSV"]]);
  for (const [count, formats] of runs) {
    const bank = bankOf(count);
    const plain = Buffer.from(csv([HEADER, ...bank]));
    const baseline = `${await medianSeconds(trials, () => parse(plain))} (csv-parse, cells only)`;
    for (const [format, write] of Object.entries(WRITERS).filter(([name]) => formats.includes(name))) {
      const bytes = Buffer.from(write(bank));
      const ours = await medianSeconds(trials, async () => {
        const { questions } = await readQuestions(bytes, format);
        if (questions.length !== count)
          throw new Error(`${format} gave ${questions.length} of ${count} questions`);
      });
      rows.push({ name: `Load ${count.toLocaleString("en")} questions: ${format}`, ours, baseline, trials });
    }
  }
  return rows;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  console.table(await questionRows({ quick: process.argv.includes("--quick") }));
}
