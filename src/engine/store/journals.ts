import { join } from "node:path";
import type { Journal, SavedGame } from "../runner/journal.ts";
import { type Folder, keepCopy, openDocument, putAside, refuseNewer } from "./documents.ts";
import { sequence1 } from "./format-1.ts";
import { JOURNAL_FORMAT } from "./format-2.ts";
import { entryLine, headerLine, readJournal, unseal } from "./journal-lines.ts";

export const GAMES = "games";

export interface JournalFile {
  readonly id: string;
  readonly firstSeq: number;
  readonly path: string;
}

export interface Journals extends Journal {
  /** Newest first. */
  files(): JournalFile[];
  /** As much of a game as can be read. */
  open(file: JournalFile): SavedGame | null;
  /** Call before removing journals, so that the count never goes down. */
  rememberSeq(): void;
}

/** A journal's name holds its first sequence number, so the newest is found with no file opened and no date trusted. */
export function openJournals(folder: Folder): Journals {
  const { disk } = folder;
  const floor = openDocument(folder, "sequence.json", sequence1);
  let current = { path: "", text: "", seq: 0 };
  const remembered = floor.read();
  let highestSeq = remembered?.seq ?? 0;
  let newestFirstSeq = remembered?.newest ?? 0;

  const files = (): JournalFile[] =>
    disk
      .list(GAMES)
      .flatMap((name) => {
        const [, id, firstSeq] = /^(.+)\.(\d+)\.journal$/.exec(name) ?? [];
        return id ? [{ id, firstSeq: Number(firstSeq), path: `${GAMES}/${name}` }] : [];
      })
      .sort((a, b) => b.firstSeq - a.firstSeq);
  const rememberSeq = (): void => floor.write({ seq: highestSeq, newest: newestFirstSeq });

  function takeUp({ path, firstSeq }: JournalFile, text: string): SavedGame | null {
    refuseNewer(folder, path, unseal(text.slice(0, text.indexOf("\n"))), JOURNAL_FORMAT);
    const { game, goodText, damagedLine, seq } = readJournal(text, firstSeq);
    highestSeq = Math.max(highestSeq, seq);
    newestFirstSeq = firstSeq;
    if (damagedLine !== null || !game) rememberSeq();
    if (!game) {
      putAside(folder, path, text);
      return null;
    }
    if (damagedLine !== null) {
      const copy = keepCopy(folder, path, text);
      folder.report((words) => words.store.damagedJournal(join(disk.folder, path), damagedLine, copy));
    }
    if (goodText !== text) disk.write(path, goodText);
    current = { path, text: goodText, seq: (game.entries.at(-1) ?? game.header).seq };
    return game;
  }

  return {
    files,
    rememberSeq,
    open: ({ path, firstSeq }) => readJournal(disk.read(path) ?? "", firstSeq).game,
    recover() {
      const [newest] = files();
      // When the newest game has been removed, the one before it does not come back into play.
      const game =
        newest && newest.firstSeq >= newestFirstSeq ? takeUp(newest, disk.read(newest.path) ?? "") : null;
      return { seq: highestSeq, game };
    },
    begin(header) {
      current = {
        path: `${GAMES}/${header.id}.${header.seq}.journal`,
        text: headerLine(header),
        seq: header.seq,
      };
      highestSeq = header.seq;
      newestFirstSeq = header.seq;
      disk.write(current.path, current.text);
    },
    append(entry) {
      const line = entryLine(entry, current.seq);
      current = { ...current, text: current.text + line, seq: entry.seq };
      highestSeq = entry.seq;
      disk.append(current.path, line, () => current.text);
    },
  };
}
