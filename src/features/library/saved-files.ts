import { join } from "node:path";
import { z } from "zod";
import type { Question } from "../../../machines/rules/question.ts";
import type { Disk } from "../../engine/store/disk.ts";
import { type InPlay, ORDERS } from "../../protocol/library.ts";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";

const FORMAT = 1;
const BANKS_FOLDER = join("library", "banks");
const IN_PLAY_PATH = join("library", "in-play.json");

const filled = z.string().min(1);
const bankSchema = z.object({
  name: filled,
  questions: z.array(
    z.object({
      question: filled,
      answer: filled,
      wrong: z.array(filled).min(1),
      category: filled.optional(),
      accepted: z.array(filled).optional(),
      picture: filled.optional(),
      audio: filled.optional(),
    }),
  ),
});
const inPlaySchema = z.object({
  banks: z.array(filled),
  categories: z.array(z.string()),
  order: z.enum(ORDERS),
});

export interface SavedBank {
  readonly id: string;
  readonly name: string;
  readonly questions: readonly Question[];
}

/** The library's folder. A write either happens whole or throws a `UserError`. */
export interface SavedFiles {
  readonly banks: readonly SavedBank[];
  readonly inPlay: InPlay | undefined;
  /** One for each file that could not be opened. Such a file is left as it is. */
  readonly warnings: readonly Phrase[];
  writeBank(bank: SavedBank): void;
  deleteBank(bank: SavedBank): void;
  writeInPlay(inPlay: InPlay): void;
}

function whyUnopened(words: Words, error: unknown): string {
  if (error instanceof Problem) return error.phrase(words);
  return error instanceof SyntaxError || error instanceof z.ZodError ? words.library.damaged : causeOf(error);
}

export function openSavedFiles(words: Words, disk: Disk): SavedFiles {
  const warnings: Phrase[] = [];
  const orWarn = <T>(path: string, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      warnings.push((words) => words.library.cannotOpen(join(disk.folder, path), whyUnopened(words, error)));
      return undefined;
    }
  };
  const read = <T>(path: string, schema: z.ZodType<T>) =>
    orWarn(path, () => {
      const text = disk.read(path);
      if (text === null) return undefined;
      const stored: unknown = JSON.parse(text.replace(/^\ufeff/, ""));
      if (z.object({ format: z.number() }).parse(stored).format > FORMAT) {
        throw new Problem((words) => words.library.newer);
      }
      return schema.parse(stored);
    });
  const orRefuse = (path: string, change: () => void) => {
    try {
      change();
    } catch (error) {
      throw new UserError(words.library.cannotSave(join(disk.folder, path), causeOf(error)));
    }
  };
  const write = (path: string, content: object) =>
    orRefuse(path, () => disk.write(path, `${JSON.stringify({ format: FORMAT, ...content })}\n`));
  const bankPath = (id: string) => join(BANKS_FOLDER, `${id}.json`);

  const banks = (orWarn(BANKS_FOLDER, () => disk.list(BANKS_FOLDER)) ?? []).flatMap((file) => {
    const id = /^([^.].*)\.json$/.exec(file)?.[1];
    const bank = id && read(bankPath(id), bankSchema);
    return id && bank ? [{ id, ...bank }] : [];
  });
  return {
    banks,
    inPlay: read(IN_PLAY_PATH, inPlaySchema),
    warnings,
    writeBank: ({ id, name, questions }) => write(bankPath(id), { name, questions }),
    deleteBank({ id, name, questions }) {
      // A copy stays, so that a wrong click loses nobody's work.
      write(`${bankPath(id)}.deleted`, { name, questions });
      orRefuse(bankPath(id), () => disk.remove(bankPath(id)));
    },
    writeInPlay: (inPlay) => write(IN_PLAY_PATH, inPlay),
  };
}
