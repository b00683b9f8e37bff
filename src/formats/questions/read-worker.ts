// The process that `readApart` starts. It takes the file's bytes on its standard input, and answers in messages.
import { constants, getPriority, setPriority } from "node:os";
import { recorded } from "../../words/recorded-phrase.ts";
import { Unreadable } from "./bank.ts";
import { packed } from "./pile.ts";
import { streamQuestions } from "./read.ts";
import type { Order, Report } from "./read-apart.ts";

/** A longer read gives way to the show on a busy processor. A short one is better over with. */
const LONG_READ_BYTES = 2 ** 20;

function report(message: Report): Promise<void> {
  return new Promise((sent) =>
    process.send?.(message, (error: Error | null) => (error ? process.exit(1) : sent())),
  );
}

async function read({ size, options }: Order): Promise<Report> {
  if (size > LONG_READ_BYTES) setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const bytes = Buffer.allocUnsafe(size);
  let filled = 0;
  for await (const piece of process.stdin) filled += piece.copy(bytes, filled);
  try {
    const { format, notes, ...rest } = await streamQuestions(
      bytes.subarray(0, filled),
      options,
      ({ questions, skipped, media }) =>
        report({
          kind: "batch",
          questions: packed(questions),
          skipped: packed(skipped.map((skip) => ({ ...skip, reason: recorded(skip.reason) }))),
          media,
        }),
    );
    return { kind: "done", summary: { ...rest, format: recorded(format), notes: notes.map(recorded) } };
  } catch (error) {
    if (error instanceof Unreadable)
      return { kind: "refused", why: recorded(error.why), choices: error.choices };
    return { kind: "failed", error };
  }
}

process.once("message", async (order: Order) => report(await read(order)));
