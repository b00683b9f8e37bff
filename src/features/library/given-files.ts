import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Question } from "../../../machines/rules/question.ts";
import type { MediaStore } from "../../engine/store/media.ts";
import { Unreadable } from "../../formats/questions/bank.ts";
import { inspectQuestions } from "../../formats/questions/read.ts";
import { nothingToPlay, readQuestionFile } from "../../formats/questions/read-apart.ts";
import { shippedFile } from "../../system/package-root.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";
import { replayed } from "../../words/recorded-phrase.ts";
import type { ShelvedBank } from "./shelf.ts";

/** The file is ours, so it needs no worker and nothing about it is guessed. */
export async function readBuiltIn(): Promise<Question[]> {
  const path = shippedFile("content", "questions", "built-in.csv");
  return (await inspectQuestions(await readFile(path), path, { encoding: "utf-8", separator: "," }))
    .questions;
}

/** The files of `--questions`. One that cannot be played from is a `Problem`. */
export async function readGivenFiles(
  paths: readonly string[],
  media: MediaStore,
): Promise<{ banks: ShelvedBank[]; warnings: Phrase[] }> {
  const banks: ShelvedBank[] = [];
  const warnings: Phrase[] = [];
  for (const path of paths) {
    const bank = await readQuestionFile(path).catch((error: unknown) => {
      if (!(error instanceof Unreadable && error.choices.table)) throw error;
      throw new Problem((words) => words.refusedFile.pointOnConsole(error.phrase(words)));
    });
    if (bank.questions.length === 0) throw nothingToPlay(path, bank);
    await media.put(bank.media);
    const name = basename(path);
    banks.push({
      id: `file-${banks.length + 1}`,
      name,
      kind: "file",
      revision: 0,
      questions: [...bank.questions],
    });
    for (const note of bank.notes) warnings.push((words) => words.library.noteOn(name, note(words)));
    const [[first], count] = [bank.skipped, bank.skipped.length];
    if (first)
      warnings.push((words) =>
        words.library.someSkipped(name, count, first.line, replayed(first.reason)(words)),
      );
  }
  return { banks, warnings };
}
