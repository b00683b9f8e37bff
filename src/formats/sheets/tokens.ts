/** What is wrong with one line of a sheet. The reader adds the line's number. */
export class BadLine extends Error {}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const BEFORE_COMMENT = new RegExp(`^(?:${QUOTED}|[^#])*`);
const WORD = new RegExp(String.raw`${QUOTED}|\S+`, "g");
const NAME = new RegExp(String.raw`\s*(${QUOTED}(?=\s*(?:,|$))|[^,]*)\s*(?:,|$)`, "g");

export function withoutComment(line: string): string {
  return (BEFORE_COMMENT.exec(line)?.[0] ?? "").trim();
}

/** Words, where text in double quotes is one word. Spaces around `=` and `,` join rather than part. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const word of text.match(WORD) ?? []) {
    const last = words.at(-1);
    if (last !== undefined && (/[=,]$/.test(last) || /^[=,]/.test(word)))
      words[words.length - 1] = last + word;
    else words.push(word);
  }
  return words;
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

export function wholeNumber(text: string | undefined, what: string): number {
  if (text !== undefined && /^\d{1,15}$/.test(text)) return Number(text);
  throw new BadLine(`${what} must be a whole number${text === undefined ? "" : `, not "${text}"`}`);
}

/** Reads `key=1,2,3` words. Each key must be a known one, and come at most once. */
export function numberLists<Key extends string>(
  words: readonly string[],
  keys: readonly Key[],
): Partial<Record<Key, number[]>> {
  const lists: Partial<Record<Key, number[]>> = {};
  for (const word of words) {
    const [, name, values = ""] = /^([^=]*)=(.*)$/.exec(word) ?? [];
    const key = keys.find((known) => known === name?.toLowerCase());
    if (!key)
      throw new BadLine(`"${word}" has no place here; use ${keys.map((known) => `${known}=`).join(", ")}`);
    if (lists[key]) throw new BadLine(`${key} is given twice; keep one`);
    lists[key] = values.split(",").map((value) => wholeNumber(value, key));
  }
  return lists;
}
