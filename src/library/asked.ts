import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { choiceKey, type Question } from "../../machines/rules/question.ts";

/** When each question was last shown. A question is known by its words, so it is the same in any bank. */
export interface AskedLog {
  /** Higher is more recent. Undefined for a question never shown. */
  lastAsked(question: Question): number | undefined;
  add(question: Question): void;
}

const KEY_LENGTH = 16;
const keys = new WeakMap<Question, string>();

export function questionKey(question: Question): string {
  let key = keys.get(question);
  if (key === undefined) {
    const words = `${choiceKey(question.question)}\n${choiceKey(question.answer)}`;
    key = createHash("sha256").update(words).digest("hex").slice(0, KEY_LENGTH);
    keys.set(question, key);
  }
  return key;
}

/** The file holds one key a line, oldest first. A null path keeps the log in memory alone. */
export function openAskedLog(path: string | null): AskedLog {
  const lines = path === null ? [] : readLines(path);
  const order = new Map(lines.map((key, index) => [key, index]));
  let next = lines.length;
  return {
    lastAsked: (question) => order.get(questionKey(question)),
    add(question) {
      const key = questionKey(question);
      order.set(key, next++);
      if (path === null) return;
      try {
        mkdirSync(dirname(path), { recursive: true });
        // The break comes first, so that a line torn by a power cut cannot spoil the next one.
        appendFileSync(path, `\n${key}`);
      } catch {
        // A full disk must not stop a game. The worst outcome is a repeat after a restart.
      }
    },
  };
}

function readLines(path: string): string[] {
  try {
    return readFileSync(path, "utf8").split("\n");
  } catch {
    return [];
  }
}
