import { UserError } from "../system/user-error.ts";
import type { Words } from "./catalogues.ts";

/** Something to say, not yet in any language. Code that has no catalogue makes one, and so does code that keeps it. */
export type Phrase = (words: Words) => string;

/** A `UserError` that is not yet in words. Whoever has the catalogue catches it. */
export class Problem extends Error {
  override readonly name = "Problem";

  constructor(readonly phrase: Phrase) {
    super();
  }
}

/** A `Problem` as a `UserError`. Any other error stays as it is. */
export function inWords(words: Words, error: unknown): unknown {
  return error instanceof Problem ? new UserError(error.phrase(words)) : error;
}
