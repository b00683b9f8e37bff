import { once } from "node:events";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type ReadOptions, summaryInWords, Unreadable } from "../formats/questions/bank.ts";
import { questionsCsvLines } from "../formats/questions/csv-export.ts";
import { firstOf, lazily } from "../formats/questions/pile.ts";
import { nothingToPlay, type PiledBank, readQuestionFile } from "../formats/questions/read-apart.ts";
import { COLUMN_ROLES, type ColumnRole, countedFromOne } from "../protocol/columns.ts";
import { UserError } from "../system/user-error.ts";
import { program as words } from "../words/en/program.ts";
import { replayed } from "../words/recorded-phrase.ts";

const SHOWN_QUESTIONS = 3;
const PRINTED_CHARS = 64 * 1024;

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
    .argument(
      "<file>",
      "a table, a list of questions, an export of a quiz program, or a zip of one with its pictures and clips",
    )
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

async function check(file: string, { json, csv, ...options }: CheckOptions): Promise<void> {
  const bank = await readQuestionFile(file, { ...options, mediaByName: true }).catch((error: unknown) => {
    if (!(error instanceof Unreadable && error.choices.table)) throw error;
    const [refusal, { roles }] = [error.phrase(words), error.choices.table];
    const fromOne = options.columns ? undefined : countedFromOne(roles);
    const { nameBase, nameColumns } = words.questionsCheck;
    throw new UserError(fromOne ? nameBase(refusal, roles, fromOne) : nameColumns(refusal, roles));
  });
  if (bank.questions.length === 0 && bank.skipped.length === 0) throw nothingToPlay(file, bank);
  if (json) await print(process.stdout, asJson(bank));
  else if (csv) {
    await print(process.stdout, questionsCsvLines(bank.questions));
    await print(process.stderr, remarks(bank));
  } else {
    console.log(report(file, bank).join("\n"));
    await print(process.stdout, remarks(bank));
  }
  if (bank.questions.length === 0) throw nothingToPlay(file, bank);
}

/** A piece at a time, since the whole of a million questions would double the memory that this takes. */
async function print(stream: NodeJS.WriteStream, pieces: Iterable<string>): Promise<void> {
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < PRINTED_CHARS) continue;
    if (!stream.write(text)) await once(stream, "drain");
    text = "";
  }
  stream.write(text);
}

function skipsOf({ skipped }: PiledBank): Iterable<{ line: number; reason: string }> {
  return lazily(skipped, ({ line, reason }) => [{ line, reason: replayed(reason)(words) }]);
}

function* asJson(bank: PiledBank): Generator<string> {
  const { notes, format, encoding } = summaryInWords(words, bank);
  function* items(list: Iterable<object>): Generator<string> {
    let count = 0;
    for (const item of list) yield (count++ > 0 ? "," : "") + JSON.stringify(item);
  }
  yield '{"questions":[';
  yield* items(bank.questions);
  yield '],"skipped":[';
  yield* items(skipsOf(bank));
  yield `],${JSON.stringify({ notes, format, encoding }).slice(1)}\n`;
}

function report(file: string, { format, questions, skipped }: PiledBank): string[] {
  const examples = firstOf(questions, SHOWN_QUESTIONS).flatMap(
    ({ question, answer, wrong, picture, audio }) => [
      `  ${question.replaceAll("\n", " ")}`,
      ...[picture, audio].flatMap((name) => (name ? `    ${words.questionsCheck.withFile(name)}` : [])),
      `    ${words.questionsCheck.right(answer)}`,
      `    ${words.questionsCheck.wrong(wrong)}`,
    ],
  );
  const more = questions.length - SHOWN_QUESTIONS;
  return [
    words.questionsCheck.found(file, format(words), questions.length, skipped.length),
    ...examples,
    ...(more > 0 ? [`  ${words.questionsCheck.andMore(more)}`] : []),
  ];
}

function* remarks(bank: PiledBank): Generator<string> {
  for (const note of summaryInWords(words, bank).notes) yield `${words.questionsCheck.note(note)}\n`;
  for (const { line, reason } of skipsOf(bank)) yield `${words.questionsCheck.skipped(line, reason)}\n`;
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
