import type { GameRecord } from "../../protocol/records.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { type History, historyOf } from "../runner/history.ts";
import type { Store } from "./store.ts";

/** The stored games, for the features that list, report or delete them. */
export interface Archive {
  ids(): string[];
  /** Newest first. */
  finishedIds(): string[];
  /** Null for a game that was not played to its end. */
  record(id: string): GameRecord | null;
  /** An id is only ever compared with those on the disk, and never made into a path. */
  history(id: string): History;
  /** Each stored game's class. It opens every game. */
  classNames(): { readonly id: string; readonly className: string | null }[];
  /** The game in play must be closed first. */
  remove(ids: readonly string[]): void;
}

export function archiveOf({ journals, results, removeGames }: Store, words: Words): Archive {
  return {
    ids: () => journals.files().map(({ id }) => id),
    finishedIds: results.finishedIds,
    record: results.record,
    history(id) {
      const file = journals.files().find((stored) => stored.id === id);
      const game = file && journals.open(file);
      if (!game) throw new UserError(words.store.noSuchGame(id));
      return historyOf(game);
    },
    classNames: () =>
      journals.files().map((file) => ({
        id: file.id,
        className: (results.record(file.id) ?? journals.open(file)?.header)?.className ?? null,
      })),
    remove: removeGames,
  };
}
