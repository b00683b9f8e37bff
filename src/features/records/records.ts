import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { ShowPort } from "../../engine/port.ts";
import { watchResults } from "../../engine/results-watch.ts";
import type { Archive } from "../../engine/store/archive.ts";
import type { Feature } from "../../protocol/command.ts";
import type { GameList, LeaderboardRow, recordCommands } from "../../protocol/records.ts";
import { isDefaultName } from "../../words/default-names.ts";
import { openLeaderboard } from "./leaderboard.ts";
import { openPrizes } from "./prizes.ts";

export interface RecordsNeeds {
  readonly archive: Archive;
  /** The ruleset of that name, or that of the next game. */
  readonly findRules: (name: string | undefined) => Ruleset;
  /** Null for a ruleset that has been deleted. */
  readonly listedRules: (name: string) => Ruleset | null;
}

export interface Records extends Feature<typeof recordCommands, { readonly changes: number }> {
  leaderboard(): readonly LeaderboardRow[];
  /** A ruleset less the prizes that earlier games gave away. */
  withStockLeft(rules: Ruleset): Ruleset;
  /** A stock that a saved ruleset lists anew is all there again. `before` is null for a new ruleset. */
  rulesSaved(rules: Ruleset, before: Ruleset | null): void;
  /** Deletes finished games, with their rows and their prizes, which go back in stock. */
  takeBack(games: readonly string[]): void;
  /** Drops the winners of deleted games. */
  forget(games: readonly string[]): void;
}

/** What finished games leave behind: their list and sheets, the day's leaderboard, and the prizes owed. */
export function openRecords(port: ShowPort, { archive, findRules, listedRules }: RecordsNeeds): Records {
  const prizes = openPrizes(port, listedRules);
  const leaderboard = openLeaderboard(port);
  let changes = 0;

  function changed(): void {
    changes++;
    port.viewChanged("host");
  }

  const stopFiling = watchResults(port, ({ header }, over) => {
    const record = over ? archive.record(header.id) : null;
    leaderboard.file(header.id, record);
    prizes.file(header.id, record, listedRules(header.rules.name) ?? header.rules);
    changes++;
  });
  const watchTheDay = (): void => leaderboard.setOnShow(!port.game());
  let named = "";
  /** What somebody won before goes under the name that they have now. */
  function followNames(): void {
    if (port.game()?.header.rehearsal) return;
    const names = (port.game()?.position.players ?? []).flatMap(({ name, person }) =>
      person && !isDefaultName(name) ? [[person, name] as const] : [],
    );
    if (names.join() === named) return;
    named = names.join();
    leaderboard.rename(new Map(names));
    prizes.rename(new Map(names));
    changed();
  }
  const stopWatching = port.onChange(() => {
    watchTheDay();
    followNames();
  });
  watchTheDay();

  return {
    handlers: {
      "list-games"({ skip, count }): GameList {
        const ids = archive.finishedIds();
        return {
          total: ids.length,
          games: ids.slice(skip, skip + count).flatMap((id) => archive.record(id) ?? []),
        };
      },
      "game-sheet": ({ game }) => archive.sheet(game),
      "list-prizes": ({ rules }) => prizes.list(findRules(rules)),
      "hand-over"({ prizes: ids, handedOver }) {
        prizes.handOver(ids, handedOver);
        changed();
      },
      restock({ prize, left, rules }) {
        prizes.restock(findRules(rules), prize, left);
        changed();
      },
    },
    view: () => ({ changes }),
    leaderboard: leaderboard.today,
    withStockLeft: prizes.withStockLeft,
    rulesSaved(rules, before) {
      prizes.rulesSaved(rules, before);
      changed();
    },
    takeBack(games) {
      for (const game of games) {
        leaderboard.file(game, null);
        prizes.file(game, null, listedRules(archive.record(game)?.rules ?? "") ?? findRules(undefined));
      }
      archive.remove(games);
      changed();
    },
    forget: prizes.forget,
    close() {
      stopFiling();
      stopWatching();
      leaderboard.setOnShow(false);
    },
  };
}
