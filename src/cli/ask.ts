import { createInterface } from "node:readline";
import type { Words } from "../words/catalogues.ts";

/** No answer at all, as from a script, is a no. */
export async function askInTerminal(words: Words, question: string): Promise<boolean> {
  process.stdout.write(`${question} ${words.flash.yesOrNo} `);
  const lines = createInterface({ input: process.stdin });
  const answer = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stdout.write("\n");
  return words.flash.yes.test(answer.value ?? "");
}
