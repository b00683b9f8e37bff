import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { choiceKey, type Question } from "../../machines/rules/question.ts";

/** When each question was last shown. A question is known by its words, so it is the same in any bank. */
export interface AskedLog {
  /** Higher is more recent. Undefined for a question never shown. */
  lastAsked(question: Question): number | undefined;
  add(question: Question): void;
  forget(questions: readonly Question[]): void;
}

const KEY_CHARS = 16;
const keys = new WeakMap<Question, string>();

export function questionKey(question: Question): string {
  let key = keys.get(question);
  if (key === undefined) {
    const words = `${choiceKey(question.question)}\n${choiceKey(question.answer)}`;
    key = createHash("sha256").update(words).digest("hex").slice(0, KEY_CHARS);
    keys.set(question, key);
  }
  return key;
}

/** The file holds one key a line, oldest first. A null path keeps the log in memory alone. */
export function openAskedLog(path: string | null): AskedLog {
  const lines = path === null ? [] : readLines(path);
  const order = new Map(lines.map((key, index) => [key, index]));
  let next = lines.length;
  const record = (write: (path: string) => void) => {
    if (path === null) return;
    try {
      mkdirSync(dirname(path), { recursive: true });
      write(path);
    } catch {
      // A full disk must not stop a game. The worst outcome is a repeat after a restart.
    }
  };
  return {
    lastAsked: (question) => order.get(questionKey(question)),
    add(question) {
      const key = questionKey(question);
      order.set(key, next++);
      // The break comes first, so that a line torn by a power cut cannot spoil the next one.
      record((file) => appendFileSync(file, `\n${key}`));
    },
    forget(questions) {
      for (const question of questions) order.delete(questionKey(question));
      const kept = [...order].sort(([, a], [, b]) => a - b).map(([key]) => key);
      record((file) => writeFileSync(file, kept.join("\n")));
    },
  };
}

function readLines(path: string): string[] {
  try {
    return readFileSync(path, "utf8").split(/\r?\n/);
  } catch {
    return [];
  }
}
