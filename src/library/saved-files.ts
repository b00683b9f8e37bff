import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Question } from "../../machines/rules/question.ts";
import { type InPlay, ORDERS } from "../protocol/library.ts";
import { causeOf, UserError } from "../system/user-error.ts";

const VERSION = 1;

const words = z.string().min(1);
const bankSchema = z.object({
  name: words,
  questions: z.array(
    z.object({ question: words, answer: words, wrong: z.array(words).min(1), category: words.optional() }),
  ),
});
const inPlaySchema = z.object({
  banks: z.array(words),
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
  readonly warnings: readonly string[];
  writeBank(bank: SavedBank): void;
  deleteBank(id: string): void;
  writeInPlay(inPlay: InPlay): void;
}

/** With a null folder, nothing is found and nothing is kept. */
export function openSavedFiles(folder: string | null): SavedFiles {
  if (folder === null)
    return { banks: [], inPlay: undefined, warnings: [], writeBank() {}, deleteBank() {}, writeInPlay() {} };
  const warnings: string[] = [];
  const orWarn = <T>(path: string, read: () => T): T | undefined => {
    try {
      return existsSync(path) ? read() : undefined;
    } catch (error) {
      const cause =
        error instanceof SyntaxError || error instanceof z.ZodError ? "it is damaged" : causeOf(error);
      warnings.push(`Cannot open ${path}: ${cause}. It was left as it is.`);
      return undefined;
    }
  };
  const read = <T>(path: string, schema: z.ZodType<T>) =>
    orWarn(path, () => {
      const stored: unknown = JSON.parse(readFileSync(path, "utf8"));
      if (z.object({ version: z.number() }).parse(stored).version > VERSION) {
        throw new Error("a later release of bigboard saved it");
      }
      return schema.parse(stored);
    });
  const banksFolder = join(folder, "banks");
  const bankPath = (id: string) => join(banksFolder, `${id}.json`);
  const inPlayPath = join(folder, "in-play.json");
  const banks = (orWarn(banksFolder, () => readdirSync(banksFolder)) ?? []).flatMap((file) => {
    const id = /^([^.].*)\.json$/.exec(file)?.[1];
    const bank = id && read(bankPath(id), bankSchema);
    return id && bank ? [{ id, ...bank }] : [];
  });
  return {
    banks,
    inPlay: read(inPlayPath, inPlaySchema),
    warnings,
    writeBank: ({ id, name, questions }) => write(bankPath(id), { name, questions }),
    // Renamed, so that a wrong click loses nobody's work.
    deleteBank: (id) => orRefuse(bankPath(id), () => renameSync(bankPath(id), `${bankPath(id)}.deleted`)),
    writeInPlay: (inPlay) => write(inPlayPath, inPlay),
  };
}

function write(path: string, content: object): void {
  const draft = `${path}.new`;
  orRefuse(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, `${JSON.stringify({ version: VERSION, ...content })}\n`, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function orRefuse(path: string, change: () => void): void {
  try {
    change();
  } catch (error) {
    throw new UserError(
      `Cannot save ${path}: ${causeOf(error)}. Free some space or check the folder's permissions.`,
    );
  }
}
