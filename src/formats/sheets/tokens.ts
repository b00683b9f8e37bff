import { type Phrase, Problem } from "../../words/phrase.ts";

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const BEFORE_COMMENT = new RegExp(`^(?:${QUOTED}|[^#])*`);
const WORD = new RegExp(String.raw`${QUOTED}|\S+`, "g");
const NAME = new RegExp(String.raw`\s*(${QUOTED}(?=\s*(?:,|$))|[^,]*)\s*(?:,|$)`, "g");

export function withoutComment(line: string): string {
  return (BEFORE_COMMENT.exec(line)?.[0] ?? "").trim();
}

/** Words, where text in double quotes is one word. Spaces around `=` and `,` join rather than part. */
export function wordsOf(text: string): string[] {
  const tokens: string[] = [];
  for (const word of text.match(WORD) ?? []) {
    const last = tokens.at(-1);
    if (last !== undefined && (/[=,]$/.test(last) || /^[=,]/.test(word)))
      tokens[tokens.length - 1] = last + word;
    else tokens.push(word);
  }
  return tokens;
}

export function unquoted(text: string): string {
  if (!new RegExp(`^${QUOTED}$`).test(text)) return text;
  try {
    return String(JSON.parse(text));
  } catch {
    return text.slice(1, -1);
  }
}

export function namesOf(text: string): string[] {
  const names = [...text.matchAll(NAME)].filter(([whole]) => whole !== "");
  return names.map(([, name = ""]) => unquoted(name.trim()));
}

export function wholeNumber(text: string | undefined, what: Phrase): number {
  if (text !== undefined && /^\d{1,15}$/.test(text)) return Number(text);
  throw new Problem((words) => words.sheet.notWhole(what(words), text));
}

/** Reads `key=1,2,3` words. Each key must be a known one, and come at most once. */
export function numberLists<Key extends string>(
  tokens: readonly string[],
  keys: readonly Key[],
): Partial<Record<Key, number[]>> {
  const lists: Partial<Record<Key, number[]>> = {};
  for (const word of tokens) {
    const [, name, values = ""] = /^([^=]*)=(.*)$/.exec(word) ?? [];
    const key = keys.find((known) => known === name?.toLowerCase());
    if (!key) throw new Problem((words) => words.sheet.unknownKey(word, keys));
    if (lists[key]) throw new Problem((words) => words.sheet.givenTwice(key));
    lists[key] = values.split(",").map((value) => wholeNumber(value, () => key));
  }
  return lists;
}
