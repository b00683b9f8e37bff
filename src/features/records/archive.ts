import { type History, historyOf } from "../../engine/runner/history.ts";
import { sheetOf } from "../../engine/store/results.ts";
import type { Store } from "../../engine/store/store.ts";
import { isShipped, rulesetText } from "../../formats/rulesets/load.ts";
import type { GameList, SheetFiles } from "../../protocol/rooms.ts";
import { UserError } from "../../system/user-error.ts";
import { storeWords } from "../../words/en.ts";

/** An id is only ever compared with those on the disk, and never made into a path. */
export function storedHistory({ journals }: Store, id: string): History {
  const file = journals.files().find((stored) => stored.id === id);
  const game = file && journals.open(file);
  if (!game) throw new UserError(storeWords.noSuchGame(id));
  return historyOf(game);
}

/** Opens only the games that it gives. */
export function listGames({ results }: Store, skip: number, count: number): GameList {
  const ids = results.finishedIds();
  return {
    total: ids.length,
    games: ids.slice(skip, skip + count).flatMap((id) => results.record(id) ?? []),
  };
}

export function sheetFiles(history: History): SheetFiles {
  const { rules } = history.header;
  return { sheet: sheetOf(history), rules: isShipped(rules) ? null : rulesetText(rules) };
}
