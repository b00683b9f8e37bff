import { readFileSync, statSync } from "node:fs";
import { causeOf } from "../system/user-error.ts";
import { Problem } from "../words/phrase.ts";

const MAX_TEXT_BYTES = 5_000_000;

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A small text file as any editor saves it, with plain line ends. */
export function readText(path: string, kind: "ruleset" | "sheet"): string {
  try {
    if (statSync(path).size <= MAX_TEXT_BYTES) return decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new Problem((words) => words[kind].cannotRead(path, causeOf(error)));
  }
  throw new Problem((words) => words[kind].cannotRead(path, words[kind].tooLarge));
}
