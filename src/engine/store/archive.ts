import { isShipped, rulesetText } from "../../formats/rulesets/load.ts";
import type { GameRecord, SheetFiles } from "../../protocol/records.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { type History, historyOf, positionOf } from "../runner/history.ts";
import { sheetOf } from "./results.ts";
import type { Store } from "./store.ts";

/** The stored games, for the features that list, report or delete them. */
export interface Archive {
  ids(): string[];
  /** Newest first, by the order of play: a date may have been wrong. */
  finishedIds(): string[];
  /** Null for a game that was not played to its end. */
  record(id: string): GameRecord | null;
  /** An id is only ever compared with those on the disk, and never made into a path. */
  history(id: string): History;
  /** Of those that can be read whole. */
  histories(ids: readonly string[]): History[];
  sheet(id: string): SheetFiles;
  /** Each stored game's class. It opens every game. */
  classNames(): { readonly id: string; readonly className: string | null }[];
  /** The game in play must be closed first. */
  remove(ids: readonly string[]): void;
}

export function archiveOf({ journals, results, removeGames }: Store, words: Words): Archive {
  function wholeHistory(id: string): History | null {
    const file = journals.files().find((stored) => stored.id === id);
    const game = file && journals.openWhole(file);
    return game ? historyOf(game) : null;
  }

  function unopened(id: string): UserError {
    return new UserError(words.store[journals.firstSeqs().has(id) ? "damagedGame" : "noSuchGame"](id));
  }

  /** Each of a game's files stands in for another that is damaged. */
  function refiled(id: string): GameRecord | null {
    const history = results.finishedIds().includes(id) ? wholeHistory(id) : null;
    return history && positionOf(history).step === "over" ? results.refile(history) : null;
  }

  return {
    ids: () => [...journals.firstSeqs().keys()],
    histories: (ids) => ids.flatMap((id) => wholeHistory(id) ?? []),
    finishedIds() {
      const firstSeqs = journals.firstSeqs();
      const seqOf = (id: string): number => firstSeqs.get(id) ?? 0;
      return results.finishedIds().sort((a, b) => seqOf(b) - seqOf(a) || (a < b ? 1 : -1));
    },
    record: (id) => results.record(id) ?? refiled(id),
    history(id) {
      const history = wholeHistory(id);
      if (!history) throw unopened(id);
      return history;
    },
    sheet(id) {
      const history = wholeHistory(id);
      if (history) {
        const { rules } = history.header;
        return { sheet: sheetOf(history), rules: isShipped(rules) ? null : rulesetText(rules) };
      }
      const filed = results.finishedIds().includes(id) && results.sheet(id);
      if (!filed) throw unopened(id);
      return filed;
    },
    classNames() {
      const files = new Map(journals.files().map((file) => [file.id, file]));
      return [...new Set([...files.keys(), ...results.finishedIds()])].map((id) => {
        const file = files.get(id);
        return {
          id,
          className: (results.record(id) ?? (file && journals.open(file)?.header))?.className ?? null,
        };
      });
    },
    remove: removeGames,
  };
}
