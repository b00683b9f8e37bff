import type { Words } from "./catalogues.ts";
import type { Phrase } from "./phrase.ts";

/** A phrase as JSON, for another process: which word it looks up, and with what. */
export type Recorded = string | number | boolean | null | Recorded[] | { path: string[]; args?: Recorded[] };

const PATH = Symbol("path");

function wordAt(path: string[]): unknown {
  return new Proxy(() => {}, {
    get: (_, key) => (key === PATH ? path : wordAt([...path, String(key)])),
    apply: (_, __, args: unknown[]) => ({ path, args: args.map(plain) }),
  });
}

function plain(said: unknown): Recorded {
  if (typeof said === "function") return { path: Reflect.get(said, PATH) };
  return Array.isArray(said) ? said.map(plain) : (said as Recorded);
}

/** The phrase may pass one word to another, but not join words itself. */
export function recorded(phrase: Phrase): Recorded {
  return plain(phrase(wordAt([]) as Words));
}

function spoken(words: Words, said: Recorded): unknown {
  if (Array.isArray(said)) return said.map((item) => spoken(words, item));
  if (typeof said !== "object" || said === null) return said;
  const word = said.path.reduce<unknown>((group, key) => Reflect.get(group as object, key), words);
  return typeof word === "function" ? word(...(said.args ?? []).map((arg) => spoken(words, arg))) : word;
}

export function replayed(said: Recorded): Phrase {
  return (words) => String(spoken(words, said));
}
