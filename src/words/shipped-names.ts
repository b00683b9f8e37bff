// Files, the API and score sheets keep the English names of what we ship. These are for showing them.
import type { ShowWords } from "./catalogues.ts";

/** A name that is not in the table is the user's own. */
export function shownName(table: Readonly<Record<string, string>>, name: string): string {
  return (Object.hasOwn(table, name) && table[name]) || name;
}

export function prizeName(words: ShowWords, name: string): string {
  return shownName(words.show.prizes, name);
}
