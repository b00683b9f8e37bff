import { readFileSync, statSync } from "node:fs";
import { WESTERN_ENCODINGS } from "../protocol/encodings.ts";
import { shippedFile } from "../system/package-root.ts";
import { causeOf } from "../system/user-error.ts";
import { type Phrase, Problem } from "../words/phrase.ts";
import { decode } from "./decode.ts";

const MAX_TEXT_BYTES = 5_000_000;

/** A small text file as any editor saves it, with plain line ends. */
export function readText(path: string, kind: "ruleset" | "sheet"): string {
  let cause: Phrase = (words) => words[kind].tooLarge;
  try {
    if (statSync(path).size <= MAX_TEXT_BYTES) {
      // The detector's tables take 50 MB, which a show of our own files need not load.
      const decoded = decode(
        readFileSync(path),
        path.startsWith(shippedFile("content")) ? "utf-8" : WESTERN_ENCODINGS,
      );
      if (decoded) return decoded.text;
      cause = (words) => words.refusedFile.notText;
    }
  } catch (error) {
    cause = () => causeOf(error);
  }
  throw new Problem((words) => words[kind].cannotRead(path, cause(words)));
}
