import { hash } from "node:crypto";
import { join } from "node:path";
import { choiceKey, type Question } from "../../../machines/rules/question.ts";
import { type Folder, keepCopy } from "../../engine/store/documents.ts";

/** When each question was last shown. A question is known by its words and media, so it is the same in any bank. */
export interface AskedLog {
  /** Higher is more recent. Undefined for a question never shown. */
  lastAsked(question: Question): number | undefined;
  add(question: Question): void;
  forget(questions: readonly Question[]): void;
}

/** One key a line, oldest first. The 1 is the version of that format. */
const LOG_PATH = join("library", "asked-1.txt");
const KEY_CHARS = 16;
const IS_KEY = new RegExp(`^[\\da-f]{${KEY_CHARS}}$`);
/** A question keeps its own key, hidden from copies and from JSON. A `WeakMap` of a million takes seconds to collect. */
const KEY = Symbol("key");

export function questionKey(question: Question & { readonly [KEY]?: string }): string {
  if (question[KEY] !== undefined) return question[KEY];
  const words = [choiceKey(question.question), choiceKey(question.answer), question.picture, question.audio]
    .filter(Boolean)
    .join("\n");
  // A slice of the hash would keep the whole of it in memory.
  const value = Buffer.from(hash("sha256", words), "hex").toString("hex", 0, KEY_CHARS / 2);
  Reflect.defineProperty(question, KEY, { value });
  return value;
}

export function openAskedLog(folder: Folder): AskedLog {
  const { disk } = folder;
  const stored = disk.read(LOG_PATH);
  const lines = (stored ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const good = lines.filter((line) => IS_KEY.test(line));
  const order = new Map(good.map((key, index) => [key, index]));
  let next = good.length;
  const wholeText = () =>
    [...order]
      .sort(([, a], [, b]) => a - b)
      .map(([key]) => key)
      .join("\n");
  if (stored !== null && good.length < lines.length) {
    const copy = keepCopy(folder, LOG_PATH, stored);
    folder.report((words) => words.library.damagedAsked(join(disk.folder, LOG_PATH), copy));
    disk.write(LOG_PATH, wholeText());
  }
  let exists = stored !== null;
  return {
    lastAsked: (question) => order.get(questionKey(question)),
    add(question) {
      const key = questionKey(question);
      order.set(key, next++);
      // The break comes first, so that a line torn by a power cut cannot spoil the next one.
      if (exists) disk.append(LOG_PATH, `\n${key}`, wholeText);
      else disk.write(LOG_PATH, wholeText());
      exists = true;
    },
    forget(questions) {
      for (const question of questions) order.delete(questionKey(question));
      disk.write(LOG_PATH, wholeText());
    },
  };
}
