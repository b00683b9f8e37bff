import { type Command, InvalidArgumentError, Option } from "commander";
import { type Bank, type ReadOptions, Unreadable } from "../formats/questions/bank.ts";
import { questionsCsv } from "../formats/questions/csv-export.ts";
import { inspectQuestions, nothingToPlay, questionBytes } from "../formats/questions/read.ts";
import { COLUMN_ROLES, type ColumnRole } from "../protocol/columns.ts";
import { UserError } from "../system/user-error.ts";
import { libraryWords } from "../words/en.ts";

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
    throw new UserError(
      `${error.message} Say what each holds, by correcting this: --columns ${error.table.roles.join(",")}`,
    );
  });
  const { format, questions, skipped, notes } = bank;
  if (questions.length === 0 && skipped.length === 0) throw nothingToPlay(file, bank);
  if (options.json) console.log(JSON.stringify({ questions, skipped, notes, format }));
  else if (options.csv) {
    process.stdout.write(questionsCsv(questions));
    for (const line of remarks(bank)) console.error(line);
  } else console.log(report(file, bank).join("\n"));
  if (questions.length === 0) throw nothingToPlay(file, bank);
}

function report(file: string, bank: Bank): string[] {
  const { format, questions, skipped } = bank;
  const examples = questions
    .slice(0, SHOWN_QUESTIONS)
    .flatMap(({ question, answer, wrong }) => [
      `  ${question.replaceAll("\n", " ")}`,
      `    right: ${answer}`,
      `    wrong: ${wrong.join(" | ")}`,
    ]);
  const more = questions.length - SHOWN_QUESTIONS;
  return [
    `${file} (${format}): ${libraryWords.questions(questions.length)}, ${skipped.length} skipped`,
    ...examples,
    ...(more > 0 ? [`  and ${more.toLocaleString("en")} more`] : []),
    ...remarks(bank),
  ];
}

function remarks({ notes, skipped }: Bank): string[] {
  return [
    ...notes.map((note) => `Note: ${note}`),
    ...skipped.map(({ line, reason }) => `Line ${line} skipped: ${reason}.`),
  ];
}

function parseColumns(list: string): ColumnRole[] {
  return list.split(",").map((word) => {
    const role = COLUMN_ROLES.find((known) => known === (word.trim().toLowerCase() || "unused"));
    if (!role) throw new InvalidArgumentError(`"${word}" is not one of ${COLUMN_ROLES.join(", ")}.`);
    return role;
  });
}

function parseLine(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a line number, or 0 for no header.");
  return Number(text);
}
