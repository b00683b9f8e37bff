import type { Position } from "../../machines/rules/position.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { openBooth } from "../features/booth/booth.ts";
import { readClassList } from "../features/classroom/class-list.ts";
import { Classes } from "../features/classroom/classes.ts";
import { eraseClass } from "../features/classroom/delete-class.ts";
import { openFinish } from "../features/classroom/finish.ts";
import { type Pace, paceOf, USUAL_PACE } from "../features/classroom/pace.ts";
import { reportOf } from "../features/classroom/report.ts";
import { listGames, sheetFiles, storedHistory } from "../features/records/archive.ts";
import { openLeaderboard } from "../features/records/leaderboard.ts";
import { openPrizes } from "../features/records/prizes.ts";
import type { Feature } from "../protocol/command.ts";
import type { ClassSheet, RoomsHostView, RoomView, roomCommands } from "../protocol/rooms.ts";
import { UserError } from "../system/user-error.ts";
import type { RoomStage } from "./room-stage.ts";

export interface Rooms extends Feature<typeof roomCommands, RoomsHostView> {
  roomView(): RoomView;
  /** A ruleset less the prizes that earlier games gave away. */
  withStockLeft(rules: Ruleset): Ruleset;
}

/** The classroom and the booth. */
export function openRooms(stage: RoomStage): Rooms {
  const { runner, store, clock, random } = stage;
  const classes = new Classes(store);
  const prizes = openPrizes(store);
  const leaderboard = openLeaderboard(stage);
  const guessPace = (className: string | null): Pace => classes.find(className)?.pace ?? USUAL_PACE;
  const finish = openFinish(stage, guessPace);
  const openedAt = clock.date();
  let changes = 0;
  let filed: { readonly id: string; readonly end: Position | null } | null = null;

  /** Null for a ruleset that has been deleted. */
  function listedRules(name: string | undefined): Ruleset | null {
    try {
      return stage.findRules(name);
    } catch (error) {
      if (error instanceof UserError) return null;
      throw error;
    }
  }

  /** Enters a game as it begins and as it ends, and again if its end is corrected or undone. */
  function fileGame(): void {
    const game = runner.game();
    if (game) {
      const { header, position, history } = game;
      const end = position.step === "over" ? position : null;
      if (filed?.id === header.id && filed.end === end) return;
      filed = { id: header.id, end };
      const record = end && store.results.record(header.id);
      leaderboard.file(header.id, record);
      prizes.file(header.id, record, listedRules(header.rules.name) ?? header.rules);
      classes.file(header, end && paceOf(history, guessPace(header.className)));
      changes++;
    }
    leaderboard.setOnShow(!game);
  }

  function changing<Args>(change: (args: Args) => void): (args: Args) => void {
    return (args) => {
      change(args);
      changes++;
      stage.changed("host");
    };
  }

  function classSheet(className: string): ClassSheet {
    const { name, teams, absent, games } = classes.get(className);
    const stored = new Set(store.journals.files().map(({ id }) => id));
    const kept = games.filter(({ id }) => stored.has(id));
    return {
      name,
      teams,
      absent,
      games: kept.map((game) => ({ ...game, result: store.results.record(game.id) })),
    };
  }

  const stopFiling = runner.changed.listen(fileGame);
  fileGame();
  const booth = openBooth(stage, listedRules);
  const stockedRules = (name: string | undefined): Ruleset => stage.findRules(name ?? booth.nextRules());

  return {
    handlers: {
      "deal-class": changing(({ className, list }) =>
        classes.deal(className, list === undefined ? null : readClassList(list), random),
      ),
      "move-pupil": changing(({ className, pupil, seat }) => classes.move(className, pupil, seat)),
      "show-class": ({ className }) => classSheet(className),
      // The class goes last, so that after a power cut it is still there to delete again.
      "delete-class": changing(({ className }) => {
        prizes.forget(eraseClass(stage, classes.get(className)));
        classes.remove(className);
      }),
      "finish-by": ({ minutes, shownAs }) => finish.set(minutes, shownAs),
      "game-report": ({ game }) => reportOf(storedHistory(store, game)),
      "next-game": ({ abandon }) => booth.nextGame(abandon),
      "list-games": ({ skip, count }) => listGames(store, skip, count),
      "game-sheet": ({ game }) => sheetFiles(storedHistory(store, game)),
      "list-prizes": ({ rules }) => prizes.list(stockedRules(rules)),
      "hand-over": changing(({ prizes: ids, handedOver }) => prizes.handOver(ids, handedOver)),
      restock: changing(({ prize, left, rules }) => prizes.restock(stockedRules(rules), prize, left)),
    },
    view: () => ({
      revision: `${openedAt} ${changes}`,
      classes: classes.names(),
      finish: finish.view(),
      nextRules: booth.nextRules(),
    }),
    roomView: () => ({ leaderboard: leaderboard.today(), scan: booth.lit(), oneButton: booth.oneButton() }),
    withStockLeft: prizes.withStockLeft,
    close() {
      stopFiling();
      leaderboard.setOnShow(false);
      finish.close();
      booth.close();
    },
  };
}
