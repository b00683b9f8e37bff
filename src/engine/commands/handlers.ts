import type { GameEvent } from "../../../machines/game/events.ts";
import { present, type Seat } from "../../../machines/rules/basics.ts";
import { openingPosition } from "../../../machines/rules/position.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import type { Handlers } from "../../protocol/command.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import type { Button } from "../../protocol/rig-status.ts";
import { UserError } from "../../system/user-error.ts";
import { gameWords } from "../../words/en.ts";
import type { LiveGame, Runner } from "../runner/runner.ts";
import { moves, repairs, type Situation } from "./moves.ts";
import { dealGame, type NewGameParts } from "./new-game.ts";

type Move<Args> = (table: Situation, args: Args) => GameEvent[];
type HandlersOf<Moves> = {
  [Name in keyof Moves]: Moves[Name] extends Move<infer Args> ? (args: Args) => void : never;
};

export function gameHandlers(
  runner: Runner,
  parts: NewGameParts & { readonly hosted: () => boolean },
): Handlers<GameCommands> {
  const live = (): LiveGame => {
    const game = runner.game();
    if (!game) throw new UserError(gameWords.noGame);
    return game;
  };

  function stepping<Moves extends Record<string, Move<never>>>(
    table: Moves,
    duringPause: boolean,
  ): HandlersOf<Moves> {
    const handlers = Object.entries(table).map(([type, move]) => [
      type,
      (args: object): void => {
        const game = live();
        if (game.paused && !duringPause) throw new UserError(gameWords.paused);
        runner.step(
          { type, ...args },
          move({ ...game, random: parts.random, hosted: parts.hosted() }, args as never),
        );
      },
    ]);
    return Object.fromEntries(handlers);
  }

  const push = (seat: Seat, button: Button): void => runner.press({ seat, button, at: parts.clock.now() });
  const endPractice = (): void => {
    if (runner.clockIsRunning) throw new UserError(gameWords.practiceBusy);
    runner.practice.end();
  };
  const play = stepping(moves, false);

  return {
    ...play,
    ...stepping(repairs, true),
    next(args) {
      const { paused, position } = live();
      if (paused) runner.resume();
      else if (position.step === "spinning") push(present(turnOf(position)), "stop");
      else play.next(args);
    },
    "new-game"(args) {
      const running = (runner.game()?.position.step ?? "over") !== "over";
      if (running && !args.abandon) throw new UserError(gameWords.gameRunning);
      runner.begin(dealGame(parts, args));
    },
    "close-game": () => runner.closeGame(),
    button: ({ seat, button }) => push(seat, button),
    pause() {
      if (live().position.step === "over") throw new UserError(gameWords.gameOver);
      runner.pause("host");
    },
    resume: () => runner.resume(),
    undo: () => runner.travel("undo"),
    redo: () => runner.travel("redo"),
    "practice-buzz"() {
      endPractice();
      runner.practice.buzz();
    },
    "practice-spin"({ seat }) {
      const game = runner.game();
      const rules = game?.header.rules ?? parts.rulesFor(undefined);
      endPractice();
      runner.practice.spin(seat, rules, game?.position ?? openingPosition(rules, []));
    },
    "end-practice": () => runner.follow(),
  };
}
