import type { z } from "zod";
import type { StoreView } from "../../protocol/records.ts";
import type { Clock } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Phrase } from "../../words/phrase.ts";
import type { Disk, FolderFiles } from "./disk.ts";
import { type Document, openDocument } from "./documents.ts";
import { GAMES, type Journals, openJournals } from "./journals.ts";
import { PatientDisk } from "./patient-disk.ts";
import { openResults, type Results } from "./results.ts";

export interface Store {
  readonly journals: Journals;
  readonly results: Results;
  /** A small JSON file of the data folder, such as "settings.json". `onImported` gets the one that a show file brings. */
  document<Content extends object>(
    path: string,
    schema: z.ZodType<Content>,
    onImported?: (content: Content) => void,
  ): Document<Content>;
  /** Tells the documents at these paths that an import has written them. */
  imported(paths: readonly string[]): void;
  /** With what still waits for a full disk. */
  readonly files: FolderFiles;
  /** Removes every file of these games. The game in play must be closed first. */
  removeGames(ids: readonly string[]): void;
  view(): StoreView;
  close(): void;
}

export function openStore(words: Words, rawDisk: Disk, clock: Clock, changed: () => void): Store {
  const disk = new PatientDisk(words, rawDisk, clock, changed);
  const notices: Phrase[] = [];
  const folder = { words, disk, report: (notice: Phrase): void => void notices.push(notice) };
  const journals = openJournals(folder);
  const results = openResults(folder);
  const imported = signal<string>();
  return {
    journals,
    results,
    files: disk,
    document(path, schema, onImported) {
      const document = openDocument(folder, path, schema);
      if (onImported)
        imported.listen((written) => {
          const content = written === path && document.read();
          if (content) onImported(content);
        });
      return document;
    },
    imported(paths) {
      for (const path of paths) imported.send(path);
    },
    removeGames(ids) {
      journals.rememberSeq();
      for (const id of ids) results.retract(id);
      const names = disk.list(GAMES).filter((name) => ids.some((id) => name.startsWith(`${id}.`)));
      for (const name of names) disk.write(`${GAMES}/${name}`, null);
    },
    view: () => ({
      folder: disk.folder,
      failing: disk.failing === null ? null : words.store.failing(disk.folder, disk.failing),
      notices: notices.map((notice) => notice(words)),
    }),
    close() {
      journals.rememberSeq();
      disk.close();
    },
  };
}
