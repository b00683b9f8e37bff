import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import type { Question } from "../../../machines/rules/question.ts";
import { startWorkerProcess } from "../../system/start-worker.ts";
import { causeOf } from "../../system/user-error.ts";
import { Problem } from "../../words/phrase.ts";
import { type Recorded, replayed } from "../../words/recorded-phrase.ts";
import { naming, type ReadOptions, type Skipped, type Summary, Unreadable } from "./bank.ts";
import { checkSize, MAX_FILE_BYTES, MAX_FINDINGS_CHARS, READER_HEAP_MB } from "./limits.ts";
import { type Packed, Pile } from "./pile.ts";

export interface Order {
  readonly size: number;
  readonly options: ReadOptions;
}

export type Report =
  | {
      readonly kind: "batch";
      readonly questions: Packed;
      readonly skipped: Packed;
      readonly media: Map<string, Uint8Array>;
    }
  | { readonly kind: "done"; readonly summary: Summary<Recorded> }
  | { readonly kind: "refused"; readonly why: Recorded; readonly choices: Unreadable["choices"] }
  | { readonly kind: "failed"; readonly error: unknown };

export interface PiledBank extends Summary {
  readonly questions: Pile<Question>;
  readonly skipped: Pile<Skipped<Recorded>>;
  readonly media: Map<string, Uint8Array>;
}

/**
 * Reads a user's file in a worker with a cap on its memory, while the show goes on. The worker is a process, since
 * a thread that passes its cap in one step, as inside `JSON.parse`, aborts the program that it is part of.
 */
export function readApart(
  pieces: readonly Uint8Array[],
  name: string,
  options: ReadOptions,
  signal?: AbortSignal,
): Promise<PiledBank> {
  const found = {
    questions: new Pile<Question>(),
    skipped: new Pile<Skipped<Recorded>>(),
    media: new Map<string, Uint8Array>(),
  };
  const worker = startWorkerProcess("read-worker", READER_HEAP_MB, signal);
  let foundChars = 0;
  return new Promise<PiledBank>((resolve, reject) => {
    const overCap = () => reject(new Unreadable((words) => words.refusedFile.tooMuchMemory));
    worker.on("error", (error) =>
      reject(new Unreadable((words) => words.refusedFile.noWorker(causeOf(error)))),
    );
    worker.on("close", overCap);
    worker.on("message", (report: Report) => {
      if (report.kind === "failed") return reject(report.error);
      if (report.kind === "refused") return reject(new Unreadable(replayed(report.why), report.choices));
      if (report.kind === "done") {
        const { format, notes, ...rest } = report.summary;
        return resolve({ ...rest, ...found, format: replayed(format), notes: notes.map(replayed) });
      }
      found.questions.pushPacked(report.questions);
      found.skipped.pushPacked(report.skipped);
      for (const [id, bytes] of report.media) found.media.set(id, bytes);
      foundChars += report.questions.chars + report.skipped.chars;
      if (foundChars > MAX_FINDINGS_CHARS) overCap();
    });
    worker.send({ size: pieces.reduce((sum, { length }) => sum + length, 0), options } satisfies Order);
    // A worker that ends early is reported when it closes.
    worker.stdin?.on("error", () => {});
    for (const piece of pieces) worker.stdin?.write(piece);
    worker.stdin?.end();
  })
    .catch((error: unknown) => Promise.reject(naming(name, error)))
    .finally(() => worker.kill());
}

/** The pictures and clips that it names are looked for beside it. */
export async function readQuestionFile(path: string, options: ReadOptions = {}): Promise<PiledBank> {
  return readApart(await piecesOf(path), path, { ...options, folder: dirname(path) });
}

async function piecesOf(path: string): Promise<Buffer[]> {
  try {
    checkSize((await stat(path)).size, "saved");
    // A pipe has no size to check, so reading stops one byte past the limit.
    return await createReadStream(path, { end: MAX_FILE_BYTES, highWaterMark: 1 << 20 }).toArray();
  } catch (error) {
    const unopened = new Unreadable((words) => words.refusedFile.unopened(causeOf(error)));
    throw naming(path, error instanceof Unreadable ? error : unopened);
  }
}

export function nothingToPlay(name: string, { skipped: [first] }: PiledBank): Problem {
  if (!first) return new Problem((words) => words.refusedFile.noQuestions(name));
  return new Problem((words) =>
    words.refusedFile.allSkipped(name, first.line, replayed(first.reason)(words)),
  );
}
