import { join } from "node:path";
import type { Random } from "../../machines/rules/basics.ts";
import type { Question } from "../../machines/rules/question.ts";
import { readQuestionFile } from "../content/questions/read.ts";
import { shippedFile } from "../system/package-root.ts";
import { openAskedLog } from "./asked.ts";
import { draw } from "./draw.ts";

export interface LibraryOptions {
  /** Null keeps nothing on disk. */
  readonly dataDir: string | null;
  /** The files of `--questions`. When there are any, they are the banks in play. */
  readonly files: readonly string[];
  readonly random: Random;
}

export interface DealRequest {
  readonly count: number;
  /** How many more to add, if there are any, for questions that the host replaces. */
  readonly spare: number;
  /** Whether the built-in bank may make up for too few questions in play. */
  readonly topUp: boolean;
}

export interface Library {
  /** `short` is how many questions are missing. */
  deal(request: DealRequest): { questions: Question[] } | { short: number };
  /** Call when a question is shown. */
  asked(question: Question): void;
  /** How many different questions are in play. */
  available(): number;
}

export async function openLibrary({ dataDir, files, random }: LibraryOptions): Promise<Library> {
  const banks = await Promise.all(files.map((path) => readQuestionFile(path)));
  const builtIn = (await readQuestionFile(shippedFile("content", "questions", "built-in.csv"))).questions;
  const pool = banks.length > 0 ? banks.flatMap((bank) => bank.questions) : builtIn;
  const log = openAskedLog(dataDir === null ? null : join(dataDir, "library", "asked-1.txt"));
  return {
    deal({ count, spare, topUp }) {
      const questions = draw(pool, count + spare, log, random);
      if (topUp && pool !== builtIn)
        questions.push(...draw(builtIn, count + spare - questions.length, log, random));
      return questions.length < count ? { short: count - questions.length } : { questions };
    },
    asked: log.add,
    available: () => pool.length,
  };
}
