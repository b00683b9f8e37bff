import { join } from "node:path";
import type { Entry, Journal, SavedGame } from "../runner/journal.ts";
import { type Folder, keepCopy, openDocument, putAside, refuseNewer } from "./documents.ts";
import { sequence1 } from "./format-1.ts";
import { JOURNAL_FORMAT } from "./format-2.ts";
import { entryLine, headerLine, type JournalText, readJournal, unseal } from "./journal-lines.ts";

export const GAMES = "games";

/** The line that stands where a journal lost some. */
const LOST_LINES = "lost-lines";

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
  /** Null unless the journal still tells the whole game. */
  openWhole(file: JournalFile): SavedGame | null;
  /** The first sequence number of each game that has a journal, or a damaged copy of one. */
  firstSeqs(): Map<string, number>;
  /** Call before removing journals and at the end, so that the count never goes down and a cut is seen. */
  rememberSeq(): void;
}

/** A kill can come between the line that takes a game's end back and the taking back of its result. */
function explainsAResult({ game, damagedLine, torn }: JournalText): boolean {
  const [before, last] = [game?.entries.at(-2), game?.entries.at(-1)];
  if (damagedLine !== null || !last) return false;
  return (
    last.position.step === "over" || (!torn && last.kind !== "close" && before?.position.step === "over")
  );
}

function wasPutAwayDamaged({ game }: JournalText): boolean {
  const last = game?.entries.at(-1);
  return last?.kind === "close" && "type" in last.command && last.command.type === LOST_LINES;
}

/** A journal's name holds its first sequence number, so the newest is found with no file opened and no date trusted. */
export function openJournals(folder: Folder): Journals {
  const { disk } = folder;
  const floor = openDocument(folder, "sequence.json", sequence1);
  let current = { path: "", text: "", seq: 0 };
  let remembered = floor.read();
  let highestSeq = remembered?.seq ?? 0;
  let newestFirstSeq = remembered?.newest ?? 0;

  const named = (pattern: RegExp): JournalFile[] =>
    disk
      .list(GAMES)
      .flatMap((name) => {
        const [, id, firstSeq] = pattern.exec(name) ?? [];
        return id ? [{ id, firstSeq: Number(firstSeq), path: `${GAMES}/${name}` }] : [];
      })
      .sort((a, b) => b.firstSeq - a.firstSeq);
  const files = (): JournalFile[] => named(/^(.+)\.(\d+)\.journal$/);
  const hasResult = (id: string): boolean =>
    ["json", "sheet"].some((ending) => disk.read(`${GAMES}/${id}.${ending}`) !== null);

  function rememberSeq(): void {
    if (highestSeq === (remembered?.seq ?? 0) && newestFirstSeq === (remembered?.newest ?? 0)) return;
    remembered = { seq: highestSeq, newest: newestFirstSeq };
    floor.write(remembered);
  }

  function append(entry: Entry): void {
    const line = entryLine(entry, current.seq);
    current = { ...current, text: current.text + line, seq: entry.seq };
    highestSeq = entry.seq;
    disk.append(current.path, line, () => current.text);
    if (entry.kind === "close" || entry.position.step === "over") rememberSeq();
  }

  function takeUp({ id, path, firstSeq }: JournalFile, text: string): SavedGame | null {
    refuseNewer(folder, path, unseal(text.slice(0, text.indexOf("\n"))), JOURNAL_FORMAT);
    const found = readJournal(text, firstSeq);
    const { game, goodText, damagedLine, seq } = found;
    const finished = hasResult(id);
    const cutShort = firstSeq === newestFirstSeq && seq < highestSeq;
    const lostItsEnd = finished && !explainsAResult(found) && !wasPutAwayDamaged(found);
    const damaged = damagedLine !== null || cutShort || lostItsEnd;
    highestSeq = Math.max(highestSeq, seq);
    newestFirstSeq = firstSeq;
    if (damaged || !game) rememberSeq();
    if (!game) {
      putAside(folder, path, text);
      return null;
    }
    const last = game.entries.at(-1);
    const { position, time, seq: goodSeq } = last ?? game.header;
    current = { path, text: goodText, seq: goodSeq };
    if (!damaged) {
      if (goodText !== text) disk.write(path, goodText);
      return game;
    }

    const copy = keepCopy(folder, path, text);
    const notice = finished ? "damagedFinished" : "damagedJournal";
    folder.report((words) => words.store[notice](join(disk.folder, path), game.entries.length + 2, copy));
    // A finished game is put away, or playing on from an earlier position would take its result back.
    const kind = finished || last?.kind === "close" ? "close" : "note";
    const command = { type: LOST_LINES };
    const mark: Entry = { seq: ++highestSeq, time, kind, command, drawn: [], plays: [], position };
    current = { path, text: goodText + entryLine(mark, goodSeq), seq: mark.seq };
    disk.write(path, current.text);
    return { ...game, entries: [...game.entries, mark] };
  }

  const read = ({ path, firstSeq }: JournalFile): JournalText => readJournal(disk.read(path) ?? "", firstSeq);

  return {
    append,
    files,
    rememberSeq,
    open: (file) => read(file).game,
    openWhole(file) {
      const found = read(file);
      const lost = hasResult(file.id)
        ? wasPutAwayDamaged(found) || !explainsAResult(found)
        : found.damagedLine !== null;
      return lost ? null : found.game;
    },
    firstSeqs: () => new Map(named(/^(.+)\.(\d+)\.journal/).map(({ id, firstSeq }) => [id, firstSeq])),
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
  };
}
