import { type Command, InvalidArgumentError, Option } from "commander";
import { type Bank, bankInWords, type ReadOptions, Unreadable } from "../formats/questions/bank.ts";
import { questionsCsv } from "../formats/questions/csv-export.ts";
import { inspectQuestions, nothingToPlay, questionBytes } from "../formats/questions/read.ts";
import { COLUMN_ROLES, type ColumnRole } from "../protocol/columns.ts";
import { UserError } from "../system/user-error.ts";
import { program as words } from "../words/en/program.ts";

const SHOWN_QUESTIONS = 3;

interface CheckOptions extends ReadOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function addQuestionsCommand(program: Command): void {
  program
    .command("questions")
    .description("work with question files")
    .command("check")
    .description("show how a question file is read, and what is skipped")
    .argument("<file>", "CSV, TSV, xlsx, GIFT, Aiken, JSON or OpenTriviaQA text")
    .option("--json", "print every question and skipped line as JSON")
    .addOption(new Option("--csv", "print the questions as a clean CSV file").conflicts("json"))
    .option(
      "--columns <roles>",
      `what each column holds, from the left: ${COLUMN_ROLES.join(", ")}`,
      parseColumns,
    )
    .option("--header-line <n>", "the line that holds the header, or 0 for none", parseLine)
    .option("--sheet <name>", "read only this sheet of a workbook")
    .option("--separator <text>", "what stands between cells")
    .option("--encoding <name>", "the text's encoding, such as windows-1251")
    .action(check);
}

async function check(file: string, options: CheckOptions): Promise<void> {
  const bank = await inspectQuestions(await questionBytes(file), file, options).catch((error: unknown) => {
    if (!(error instanceof Unreadable && error.table)) throw error;
    throw new UserError(words.questionsCheck.nameColumns(error.phrase(words), error.table.roles));
  });
  const worded = bankInWords(words, bank);
  const { format, questions, skipped, notes } = worded;
  if (questions.length === 0 && skipped.length === 0) throw nothingToPlay(file, bank);
  if (options.json) console.log(JSON.stringify({ questions, skipped, notes, format }));
  else if (options.csv) {
    process.stdout.write(questionsCsv(questions));
    for (const line of remarks(worded)) console.error(line);
  } else console.log(report(file, worded).join("\n"));
  if (questions.length === 0) throw nothingToPlay(file, bank);
}

function report(file: string, bank: Bank<string>): string[] {
  const { format, questions, skipped } = bank;
  const examples = questions
    .slice(0, SHOWN_QUESTIONS)
    .flatMap(({ question, answer, wrong }) => [
      `  ${question.replaceAll("\n", " ")}`,
      `    ${words.questionsCheck.right(answer)}`,
      `    ${words.questionsCheck.wrong(wrong)}`,
    ]);
  const more = questions.length - SHOWN_QUESTIONS;
  return [
    words.questionsCheck.found(file, format, questions.length, skipped.length),
    ...examples,
    ...(more > 0 ? [`  ${words.questionsCheck.andMore(more)}`] : []),
    ...remarks(bank),
  ];
}

function remarks({ notes, skipped }: Bank<string>): string[] {
  return [
    ...notes.map((note) => words.questionsCheck.note(note)),
    ...skipped.map(({ line, reason }) => words.questionsCheck.skipped(line, reason)),
  ];
}

function parseColumns(list: string): ColumnRole[] {
  return list.split(",").map((word) => {
    const role = COLUMN_ROLES.find((known) => known === (word.trim().toLowerCase() || "unused"));
    if (!role) throw new InvalidArgumentError(words.questionsCheck.noSuchRole(word, COLUMN_ROLES));
    return role;
  });
}

function parseLine(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError(words.questionsCheck.notALine);
  return Number(text);
}
