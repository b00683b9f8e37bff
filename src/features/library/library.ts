import type { Random } from "../../../machines/rules/basics.ts";
import type { Question } from "../../../machines/rules/question.ts";
import { memoryDisk, realDisk } from "../../engine/store/disk.ts";
import { type MediaStore, openMediaStore } from "../../engine/store/media.ts";
import { PatientDisk } from "../../engine/store/patient-disk.ts";
import {
  type BankPage,
  BUILT_IN_BANK,
  type InPlay,
  type LibraryView,
  type PageRequest,
} from "../../protocol/library.ts";
import { type Clock, systemClock } from "../../system/clock.ts";
import { type Signal, signal } from "../../system/signal.ts";
import type { Words } from "../../words/catalogues.ts";
import { inWords, type Phrase } from "../../words/phrase.ts";
import { openAskedLog, questionKey } from "./asked.ts";
import { pageOf } from "./browse.ts";
import { draw } from "./draw.ts";
import { readBuiltIn, readGivenFiles } from "./given-files.ts";
import { poolOf } from "./pool.ts";
import { openSavedFiles, USUAL_IN_PLAY } from "./saved-files.ts";
import { openShelf, type Shelf, type ShelvedBank } from "./shelf.ts";

export interface LibraryOptions {
  /** Null keeps nothing on disk. */
  readonly dataDir: string | null;
  /** The files of `--questions`. When there are any, they are the banks in play. */
  readonly files: readonly string[];
  readonly random: Random;
  readonly words: Words;
  /** Times the next try at a disk that is full. */
  readonly clock?: Clock;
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
  /** Reads the saved banks again, and puts in play those that the folder says. Call after an import. */
  reopen(): void;
  /** `files` is empty unless one of them is in play. */
  givenInPlay(): { readonly files: readonly string[]; readonly inPlay: InPlay };
  view(): LibraryView;
  page(request: PageRequest): BankPage;
  readonly media: MediaStore;
  /** Sent whenever `view` would give something new. */
  readonly changed: Signal<void>;
  /** Tries once more to save what a full disk refused. */
  close(): void;
}

export async function openLibrary({
  dataDir,
  files,
  random,
  words,
  clock = systemClock,
}: LibraryOptions): Promise<Library> {
  const media = openMediaStore(words, dataDir);
  const given = await readGivenFiles(files, media).catch((error: unknown) =>
    Promise.reject(inWords(words, error)),
  );
  const builtIn = await readBuiltIn();
  const disk = dataDir === null ? memoryDisk() : realDisk(dataDir);
  let saved = openSavedFiles(words, disk);
  const changed = signal();
  const damage: Phrase[] = [];
  const patient = new PatientDisk(words, disk, clock, () => changed.send());
  const log = openAskedLog({ words, disk: patient, report: (notice) => damage.push(notice) });
  const fixed: ShelvedBank[] = [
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
  ];
  let shelf = openShelf(words, fixed, saved);
  let remembered: InPlay = saved.inPlay ?? USUAL_IN_PLAY;
  const fileIds = given.banks.map(({ id }) => id);
  let pool = poolOf(
    shelf,
    fileIds.length > 0 ? { ...remembered, banks: fileIds, categories: [] } : remembered,
  );
  /** Chosen categories whose last question has gone, until the host chooses again. */
  let emptied: readonly string[] = [];
  let notYetAsked: number | undefined;

  const announce = () => {
    notYetAsked = undefined;
    changed.send();
  };
  const changing =
    <Inputs extends unknown[], Result>(change: (...inputs: Inputs) => Result) =>
    (...inputs: Inputs) => {
      const result = change(...inputs);
      const before = pool.inPlay;
      pool = poolOf(shelf, before);
      if (before.categories.length > 0 && pool.inPlay.categories.length === 0) emptied = before.categories;
      announce();
      return result;
    };

  return {
    changed,
    media,
    bank: (id) => shelf.bank(id),
    add(name, questions) {
      const id = shelf.add(name, questions);
      announce();
      return id;
    },
    replace: changing((id, name, questions) => shelf.replace(id, name, questions)),
    close: () => patient.close(),
    rename: changing((id, name) => shelf.rename(id, name)),
    edit: changing((edit) => shelf.edit(edit)),
    remove: changing((id) => shelf.remove(id)),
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
    reopen() {
      saved = openSavedFiles(words, disk);
      const revision = Math.max(...shelf.banks().map((bank) => bank.revision)) + 1;
      shelf = openShelf(words, fixed, saved, revision);
      remembered = saved.inPlay ?? USUAL_IN_PLAY;
      pool = poolOf(shelf, remembered);
      emptied = [];
      announce();
    },
    givenInPlay: () => ({
      files: pool.inPlay.banks.some((id) => fileIds.includes(id)) ? files : [],
      inPlay: pool.inPlay,
    }),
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
      emptied = [];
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
        repeats: pool.repeats,
        warnings: [
          ...new Set([...saved.warnings, ...damage, ...given.warnings].map((warning) => warning(words))),
          ...(emptied.length > 0 ? [words.library.categoryEmptied(emptied)] : []),
          ...(patient.failing === null ? [] : [words.store.failing(disk.folder, patient.failing)]),
        ],
      };
    },
  };
}
