import { readAnyFormat } from "./any-format.ts";
import { type Bank, type Findings, naming, type ReadOptions, type Summary } from "./bank.ts";
import { checkSize } from "./limits.ts";
import { playable, type Take } from "./playable.ts";

/** Reads a bank in any format, which it tells from the content. A file that cannot be understood is `Unreadable`. */
export async function streamQuestions(bytes: Uint8Array, options: ReadOptions, take: Take): Promise<Summary> {
  checkSize(bytes.length, "saved");
  return playable(
    await readAnyFormat(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options),
    options,
    take,
  );
}

/** Reads a whole bank in this process, with no limit on time or memory. `name` is only for messages. */
export async function inspectQuestions(
  bytes: Uint8Array,
  name: string,
  options: ReadOptions = {},
): Promise<Bank> {
  const all: Findings = { questions: [], skipped: [], media: new Map() };
  const summary = await streamQuestions(bytes, options, ({ questions, skipped, media }) => {
    all.questions.push(...questions);
    all.skipped.push(...skipped);
    for (const [id, file] of media) all.media.set(id, file);
  }).catch((error: unknown) => Promise.reject(naming(name, error)));
  return { ...summary, ...all };
}
