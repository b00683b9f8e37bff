import { basename } from "node:path";
import type { Random } from "../../../machines/rules/basics.ts";
import type { Question } from "../../../machines/rules/question.ts";
import { memoryDisk, realDisk } from "../../engine/store/disk.ts";
import { type MediaStore, openMediaStore } from "../../engine/store/media.ts";
import { readQuestionFile } from "../../formats/questions/read.ts";
import {
  type BankPage,
  BUILT_IN_BANK,
  type CategoryCount,
  type InPlay,
  type LibraryView,
  type PageRequest,
} from "../../protocol/library.ts";
import { shippedFile } from "../../system/package-root.ts";
import { type Signal, signal } from "../../system/signal.ts";
import type { Words } from "../../words/catalogues.ts";
import { inWords, type Phrase } from "../../words/phrase.ts";
import { openAskedLog, questionKey } from "./asked.ts";
import { categoriesOf, pageOf } from "./browse.ts";
import { draw } from "./draw.ts";
import { openSavedFiles } from "./saved-files.ts";
import { openShelf, type Shelf, type ShelvedBank } from "./shelf.ts";

export interface LibraryOptions {
  /** Null keeps nothing on disk. */
  readonly dataDir: string | null;
  /** The files of `--questions`. When there are any, they are the banks in play. */
  readonly files: readonly string[];
  readonly random: Random;
  readonly words: Words;
}

export interface DealRequest {
  readonly count: number;
  /** How many more to add, if there are any, for questions that the host replaces. */
  readonly spare: number;
  /** Whether the built-in bank may make up for too few questions in play. */
  readonly topUp: boolean;
  /** Leaves the questions in play unheard, as in a rehearsal. */
  readonly builtInOnly?: boolean;
}

export interface Library extends Omit<Shelf, "banks"> {
  /** `short` is how many questions are missing. */
  deal(request: DealRequest): { questions: Question[] } | { short: number };
  /** Call when a question is shown. */
  asked(question: Question): void;
  /** How many different questions are in play. */
  available(): number;
  /** Counts the questions in play as never asked, as for a new class. */
  startAfresh(): void;
  choose(choice: Partial<InPlay>): void;
  view(): LibraryView;
  page(request: PageRequest): BankPage;
  readonly media: MediaStore;
  /** Sent whenever `view` would give something new. */
  readonly changed: Signal<void>;
}

interface Pool {
  readonly inPlay: InPlay;
  readonly categories: CategoryCount[];
  readonly questions: Question[];
}

export async function openLibrary({ dataDir, files, random, words }: LibraryOptions): Promise<Library> {
  const media = openMediaStore(words, dataDir);
  const given = await readGivenFiles(files).catch((error: unknown) => Promise.reject(inWords(words, error)));
  const { questions: builtIn } = await readQuestionFile(shippedFile("content", "questions", "built-in.csv"));
  const disk = dataDir === null ? memoryDisk() : realDisk(dataDir);
  const saved = openSavedFiles(words, disk);
  const log = openAskedLog(disk);
  const shelf = openShelf(
    words,
    [
      {
        id: BUILT_IN_BANK,
        get name() {
          return words.library.builtIn;
        },
        kind: "built-in",
        revision: 0,
        questions: builtIn,
      },
      ...given.banks,
    ],
    saved,
  );
  const changed = signal();
  const remembered: InPlay = saved.inPlay ?? { banks: [], categories: [], order: "shuffled" };
  const fileIds = given.banks.map(({ id }) => id);
  let pool = poolOf(
    shelf,
    fileIds.length > 0 ? { ...remembered, banks: fileIds, categories: [] } : remembered,
  );
  let notYetAsked: number | undefined;

  const announce = () => {
    notYetAsked = undefined;
    changed.send();
  };
  const changing =
    <Inputs extends unknown[], Result>(change: (...inputs: Inputs) => Result) =>
    (...inputs: Inputs) => {
      const result = change(...inputs);
      pool = poolOf(shelf, pool.inPlay);
      announce();
      return result;
    };

  return {
    changed,
    media,
    bank: shelf.bank,
    add: changing(shelf.add),
    rename: changing(shelf.rename),
    edit: changing(shelf.edit),
    remove: changing(shelf.remove),
    page: (request) => pageOf(shelf.bank(request.bank), request, log),
    available: () => pool.questions.length,
    deal({ count, spare, topUp, builtInOnly }) {
      if (builtInOnly) return { questions: draw(builtIn, count + spare, log, random) };
      const questions = draw(
        pool.questions,
        count + spare,
        log,
        pool.inPlay.order === "shuffled" ? random : undefined,
      );
      if (topUp) {
        const dealt = new Set(questions.map(questionKey));
        const others = builtIn.filter((question) => !dealt.has(questionKey(question)));
        questions.push(...draw(others, count + spare - questions.length, log, random));
      }
      return questions.length < count ? { short: count - questions.length } : { questions };
    },
    asked(question) {
      log.add(question);
      announce();
    },
    startAfresh() {
      log.forget(pool.questions);
      announce();
    },
    choose({ banks = pool.inPlay.banks, categories = pool.inPlay.categories, order = pool.inPlay.order }) {
      const next = poolOf(shelf, { banks, categories, order });
      // A file is in play for one run only, so choosing it leaves the remembered banks as they are.
      const forOneRun = next.inPlay.banks.some((id) => fileIds.includes(id));
      saved.writeInPlay(forOneRun ? { ...remembered, order: next.inPlay.order } : next.inPlay);
      pool = next;
      announce();
    },
    view() {
      notYetAsked ??= pool.questions.filter((question) => log.lastAsked(question) === undefined).length;
      return {
        banks: shelf.banks().map(({ questions, ...bank }) => ({ ...bank, count: questions.length })),
        inPlay: pool.inPlay,
        categories: pool.categories,
        available: pool.questions.length,
        notYetAsked,
        warnings: [...new Set([...saved.warnings, ...given.warnings].map((warning) => warning(words)))],
      };
    },
  };
}

/** Drops banks and categories that are gone, falls back on the built-in bank, and counts a duplicate once. */
function poolOf(shelf: Shelf, wanted: InPlay): Pool {
  const present = shelf.banks().filter(({ id }) => wanted.banks.includes(id));
  const banks = present.length > 0 ? present : [shelf.bank(BUILT_IN_BANK)];
  const all = banks.flatMap(({ questions }) => questions);
  const categories = categoriesOf(all);
  const filter = new Set(
    categories.map(({ name }) => name).filter((name) => wanted.categories.includes(name)),
  );
  const kept = all.filter(({ category = "" }) => filter.size === 0 || filter.has(category));
  return {
    inPlay: { banks: banks.map(({ id }) => id), categories: [...filter], order: wanted.order },
    categories,
    questions: [...new Map(kept.map((question) => [questionKey(question), question])).values()],
  };
}

async function readGivenFiles(
  paths: readonly string[],
): Promise<{ banks: ShelvedBank[]; warnings: Phrase[] }> {
  const banks: ShelvedBank[] = [];
  const warnings: Phrase[] = [];
  for (const path of paths) {
    const { questions, skipped, notes } = await readQuestionFile(path);
    const name = basename(path);
    banks.push({ id: `file-${banks.length + 1}`, name, kind: "file", revision: 0, questions });
    warnings.push(
      ...notes.map(
        (note): Phrase =>
          (words) =>
            `${name}: ${note(words)}`,
      ),
    );
    const [first] = skipped;
    if (!first) continue;
    warnings.push((words) =>
      words.library.someSkipped(name, skipped.length, first.line, first.reason(words)),
    );
  }
  return { banks, warnings };
}
