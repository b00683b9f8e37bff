import { createHash } from "node:crypto";
import { join } from "node:path";
import { choiceKey, type Question } from "../../../machines/rules/question.ts";
import type { Disk } from "../../engine/store/disk.ts";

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
const keys = new WeakMap<Question, string>();

export function questionKey(question: Question): string {
  let key = keys.get(question);
  if (key === undefined) {
    const words = [choiceKey(question.question), choiceKey(question.answer), question.picture, question.audio]
      .filter(Boolean)
      .join("\n");
    key = createHash("sha256").update(words).digest("hex").slice(0, KEY_CHARS);
    keys.set(question, key);
  }
  return key;
}

export function openAskedLog(disk: Disk): AskedLog {
  let stored: string | null = null;
  let exists = true;
  whateverTheDisk(() => {
    stored = disk.read(LOG_PATH);
    exists = stored !== null;
  });
  const lines = (stored ?? "").split(/\r?\n/);
  const order = new Map(lines.map((key, index) => [key, index]));
  let next = lines.length;
  const writeAll = () => {
    const keys = [...order].sort(([, a], [, b]) => a - b).map(([key]) => key);
    disk.write(LOG_PATH, keys.join("\n"));
    exists = true;
  };
  return {
    lastAsked: (question) => order.get(questionKey(question)),
    add(question) {
      const key = questionKey(question);
      order.set(key, next++);
      // The break comes first, so that a line torn by a power cut cannot spoil the next one.
      whateverTheDisk(exists ? () => disk.append(LOG_PATH, `\n${key}`) : writeAll);
    },
    forget(questions) {
      for (const question of questions) order.delete(questionKey(question));
      whateverTheDisk(writeAll);
    },
  };
}

function whateverTheDisk(use: () => void): void {
  try {
    use();
  } catch {
    // A full disk must not stop a game. The worst outcome is a repeat after a restart.
  }
}
