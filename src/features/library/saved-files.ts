import { join } from "node:path";
import { z } from "zod";
import type { Question } from "../../../machines/rules/question.ts";
import type { DirectDisk } from "../../engine/store/disk.ts";
import { type InPlay, ORDERS } from "../../protocol/library.ts";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Phrase } from "../../words/phrase.ts";

/** Version 2 is a bank with media or accepted answers, which a release that knows only version 1 would drop. */
export const bankVersions = {
  newest: 2,
  of: ({ questions }: Pick<SavedBank, "questions">): number =>
    questions.some(({ picture, audio, accepted }) => picture ?? audio ?? accepted) ? 2 : 1,
};
const QUESTIONS_PER_PIECE = 500;
const FOLDER = "library";
export const BANKS_FOLDER = `${FOLDER}/banks`;
export const IN_PLAY_PATH = `${FOLDER}/in-play.json`;
/** The built-in bank and those of `--questions` have ids that no saved one may take. */
export const BANK_NAMES = /^(?!(?:built-in|file-\d+)\.json$)([^./\\][^/\\]*)\.json$/;

const filled = z.string().min(1);
export const bankSchema = z.object({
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
export const inPlaySchema = z.object({
  banks: z.array(filled),
  categories: z.array(z.string()),
  order: z.enum(ORDERS),
});

export const USUAL_IN_PLAY: z.output<typeof inPlaySchema> = { banks: [], categories: [], order: "shuffled" };

export interface SavedBank {
  readonly id: string;
  readonly name: string;
  readonly questions: readonly Question[];
}

/** The library's folder. A write either happens whole or throws a `UserError`, as opening a newer release's file does. */
export interface SavedFiles {
  readonly banks: readonly SavedBank[];
  readonly inPlay: InPlay | undefined;
  /** One for each file that could not be opened. Such a file is left as it is. */
  readonly warnings: readonly Phrase[];
  writeBank(bank: SavedBank): void;
  /** So that a wrong click loses nobody's work. */
  keepCopy(bank: SavedBank, why: "deleted" | "replaced"): void;
  deleteBank(id: string): void;
  writeInPlay(inPlay: InPlay): void;
}

/** In pieces, since the text of a million questions and its copies would take as much memory as the bank. */
function* bankText({ name, questions }: SavedBank): Generator<string> {
  yield `{"format":${bankVersions.of({ questions })},"name":${JSON.stringify(name)},"questions":[`;
  for (let start = 0; start < questions.length; start += QUESTIONS_PER_PIECE) {
    const piece = JSON.stringify(questions.slice(start, start + QUESTIONS_PER_PIECE)).slice(1, -1);
    yield start === 0 ? piece : `,${piece}`;
  }
  yield "]}\n";
}

function whyUnopened(words: Words, error: unknown): string {
  return error instanceof SyntaxError || error instanceof z.ZodError ? words.library.damaged : causeOf(error);
}

export function openSavedFiles(words: Words, disk: DirectDisk): SavedFiles {
  const warnings: Phrase[] = [];
  const orWarn = <T>(path: string, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (error instanceof UserError) throw error;
      warnings.push((words) => words.library.cannotOpen(join(disk.folder, path), whyUnopened(words, error)));
      return undefined;
    }
  };
  const read = <T>(path: string, schema: z.ZodType<T>) =>
    orWarn(path, () => {
      const text = disk.read(path);
      if (text === null) return undefined;
      const stored: unknown = JSON.parse(text.replace(/^\ufeff/, ""));
      if (z.object({ format: z.number() }).parse(stored).format > bankVersions.newest) {
        throw new UserError(words.store.newer(join(disk.folder, path)));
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
  const write = (path: string, text: string | Iterable<string>) =>
    orRefuse(path, () => disk.write(path, text));
  const bankPath = (id: string) => join(BANKS_FOLDER, `${id}.json`);

  const banks = (orWarn(BANKS_FOLDER, () => disk.list(BANKS_FOLDER)) ?? []).flatMap((file) => {
    const id = BANK_NAMES.exec(file)?.[1];
    const bank = id && read(bankPath(id), bankSchema);
    return id && bank ? [{ id, ...bank }] : [];
  });
  const inPlay = read(IN_PLAY_PATH, inPlaySchema);
  // A write that was cut short leaves one. The file that it was to replace is whole.
  for (const folder of [FOLDER, BANKS_FOLDER]) {
    orWarn(folder, () => {
      for (const file of disk.list(folder)) if (file.endsWith(".part")) disk.remove(join(folder, file));
    });
  }
  let isUnread = inPlay === undefined;
  return {
    banks,
    inPlay,
    warnings,
    writeBank: (bank) => write(bankPath(bank.id), bankText(bank)),
    keepCopy: (bank, why) => write(`${bankPath(bank.id)}.${why}`, bankText(bank)),
    deleteBank: (id) => orRefuse(bankPath(id), () => disk.remove(bankPath(id))),
    writeInPlay(chosen) {
      orRefuse(IN_PLAY_PATH, () => {
        const damaged = isUnread ? disk.read(IN_PLAY_PATH) : null;
        if (damaged !== null) disk.write(`${IN_PLAY_PATH}.damaged`, damaged);
      });
      isUnread = false;
      write(IN_PLAY_PATH, `${JSON.stringify({ format: 1, ...chosen })}\n`);
    },
  };
}
