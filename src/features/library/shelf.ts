import { randomBytes } from "node:crypto";
import type { Question } from "../../../machines/rules/question.ts";
import { typedQuestion } from "../../formats/questions/playable.ts";
import type { BankSummary } from "../../protocol/library.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { SavedFiles } from "./saved-files.ts";

export interface ShelvedBank extends Omit<BankSummary, "count"> {
  readonly questions: readonly Question[];
}

/** An `index` with a question replaces, without one it deletes, and a question with no index is added. */
export interface Edit {
  readonly bank: string;
  readonly revision: number;
  readonly index?: number;
  readonly question?: Question;
}

/** Every bank there is. A change reaches the disk first, so one that cannot be saved does not happen. */
export interface Shelf {
  banks(): ShelvedBank[];
  bank(id: string): ShelvedBank;
  /** Returns the new bank's id. */
  add(name: string, questions: readonly Question[]): string;
  /** Gives a saved bank other questions, and keeps a copy of it as it was. Returns its id. */
  replace(id: string, name: string, questions: readonly Question[]): string;
  rename(id: string, name: string): void;
  edit(edit: Edit): void;
  remove(id: string): void;
}

/** A shelf that takes another's place starts at a later `revision`, so that an edit meant for the old one is refused. */
export function openShelf(
  words: Words,
  fixed: readonly ShelvedBank[],
  files: SavedFiles,
  revision = 0,
): Shelf {
  const saved = files.banks.map((bank): ShelvedBank => ({ ...bank, kind: "saved", revision }));
  saved.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const banks = new Map([...fixed, ...saved].map((bank) => [bank.id, bank]));

  const bank = (id: string) => {
    const found = banks.get(id);
    if (!found) throw new UserError(words.library.noSuchBank);
    return found;
  };
  const savedBank = (id: string) => {
    const found = bank(id);
    if (found.kind !== "saved") throw new UserError(words.library.readOnly(found.name));
    return found;
  };
  const put = (changed: ShelvedBank) => {
    files.writeBank(changed);
    banks.set(changed.id, changed);
  };
  const freeName = (wanted: string, id: string) => {
    const taken = new Set([...banks.values()].filter((other) => other.id !== id).map(({ name }) => name));
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
    return name;
  };

  return {
    banks: () => [...banks.values()],
    bank,
    add(name, questions) {
      const id = randomBytes(6).toString("hex");
      put({ id, name: freeName(name, id), kind: "saved", revision: 0, questions });
      return id;
    },
    replace(id, name, questions) {
      const before = savedBank(id);
      files.keepCopy(before, "replaced");
      put({ ...before, name: freeName(name, id), revision: before.revision + 1, questions });
      return id;
    },
    rename: (id, name) => put({ ...savedBank(id), name: freeName(name, id) }),
    edit({ bank: id, revision, index, question }) {
      const before = savedBank(id);
      if (revision !== before.revision || (index !== undefined && !before.questions[index])) {
        throw new UserError(words.library.staleEdit);
      }
      const entered = question ? [checked(words, question)] : [];
      const questions = before.questions.toSpliced(index ?? before.questions.length, 1, ...entered);
      put({ ...before, revision: revision + 1, questions });
    },
    remove(id) {
      files.keepCopy(savedBank(id), "deleted");
      files.deleteBank(id);
      banks.delete(id);
    },
  };
}

/** The question as it will be played, or a `UserError` that says why it cannot be. */
export function checked(words: Words, typed: Question): Question {
  const question = typedQuestion(typed);
  if (typeof question === "function") throw new UserError(words.library.unplayable(question(words)));
  return question;
}
