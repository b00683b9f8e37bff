import type { GameEvent } from "../../../machines/game/events.ts";
import { present, type Seat, seatsUpTo, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import { hasSeat, openingPosition } from "../../../machines/rules/position.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import { championRules } from "../../../machines/rules/winning.ts";
import type { Handlers, Reply } from "../../protocol/command.ts";
import type { Command } from "../../protocol/commands.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import { offeredTo } from "../../protocol/prompt.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { Settings } from "../../protocol/settings.ts";
import { UserError } from "../../system/user-error.ts";
import type { LiveGame } from "../port.ts";
import type { Runner } from "../runner/runner.ts";
import { hostPrompt } from "../views/prompt.ts";
import { awaitedSeat, numberedOptions } from "./awaited.ts";
import { orThrow } from "./dispatch.ts";
import { moves, repairs, type Situation } from "./moves.ts";
import { dealGame, type NewGameParts } from "./new-game.ts";
import { renaming } from "./who-plays.ts";

type Move<Args> = (table: Situation, args: Args) => GameEvent[];
type HandlersOf<Moves> = {
  [Name in keyof Moves]: Moves[Name] extends Move<infer Args> ? (args: Args) => void : never;
};

export function gameHandlers(
  runner: Runner,
  parts: NewGameParts & { readonly settings: () => Settings; readonly send: (command: Command) => Reply },
): Handlers<GameCommands> {
  const { words } = parts;
  const live = (): LiveGame => {
    const game = runner.game();
    if (!game) throw new UserError(words.game.noGame);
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
        if (game.paused && !duringPause) throw new UserError(words.game.paused);
        const { autoHost, multipleChoice } = parts.settings();
        runner.step(
          { type, ...args },
          move(
            {
              ...game,
              words,
              random: parts.random,
              hosted: !autoHost,
              wordsAreRead: !autoHost && !multipleChoice,
            },
            args as never,
          ),
        );
      },
    ]);
    return Object.fromEntries(handlers);
  }

  /** Between games any seat may press or practise, since the next game may have it. */
  function checkSeat(seat: Seat): void {
    const position = runner.game()?.position;
    if (position && position.step !== "over" && !hasSeat(position, seat))
      throw new UserError(words.game.refused(words.refusal.isASeat(seat)));
  }

  const push = (seat: Seat, button: Button): void => runner.press({ seat, button, at: parts.clock.now() });
  const resume = (): void => {
    if (!runner.tell({ type: "RESUME" })) throw new UserError(words.game.notPaused);
  };
  const play = stepping(moves, false);

  const prompt = () => hostPrompt(runner.game(), runner.show.context.practice, parts.settings());
  function forAwaited<Args extends { seat: Seat }>(handler: (args: Args) => void) {
    return (args: Omit<Args, "seat"> & { seat?: Seat | undefined }): void => {
      const seat = args.seat ?? awaitedSeat(prompt(), runner.game());
      if (seat === null) throw new UserError(words.game[live().paused ? "paused" : "nobodyAwaited"]);
      handler({ ...args, seat } as Args);
    };
  }

  return {
    ...play,
    answer: forAwaited(play.answer),
    pick: forAwaited(play.pick),
    press: forAwaited(play.press),
    pass: forAwaited(play.pass),
    "walk-away": forAwaited(play["walk-away"]),
    move: forAwaited(play.move),
    choose: forAwaited(play.choose),
    stop: forAwaited(({ seat }) => {
      if (!offeredTo(prompt(), seat).some((each) => each.type === "button" && each.button === "stop"))
        throw new UserError(words.game.notSpinning);
      push(seat, "stop");
    }),
    option({ number }) {
      const command = numberedOptions(prompt(), runner.game())[number - 1];
      if (!command)
        throw new UserError(runner.game()?.paused ? words.game.paused : words.game.noSuchOption(number));
      orThrow(parts.send(command));
    },
    ...stepping(repairs, true),
    next(args) {
      const { paused, position } = live();
      if (paused) resume();
      else if (position.step === "spinning") push(present(turnOf(position)), "stop");
      else play.next(args);
    },
    "new-game"(args) {
      if (!runner.show.can({ type: "START", abandon: args.abandon }))
        throw new UserError(words.game.gameRunning);
      runner.begin(dealGame(parts, args));
    },
    rename(args) {
      const { header, position } = live();
      const champions = championRules(header.rules, header.seats.length) ? parts.champions(header.id) : [];
      runner.step({ type: "rename", ...args }, [renaming(words, position, champions, args)]);
    },
    "replay-clip"() {
      const { header, position } = live();
      if (!position.question || !header.questions[position.questionIndex]?.audio)
        throw new UserError(words.media.noClip);
      runner.cued.send([{ name: "clip", seat: null }]);
    },
    "close-game": () => runner.closeGame(),
    button({ seat, button }) {
      checkSeat(seat);
      push(seat, button);
    },
    pause() {
      if (!runner.tell({ type: "PAUSE", reason: "host" }))
        throw new UserError(words.game[runner.game() ? "gameOver" : "noGame"]);
    },
    resume,
    undo: () => runner.travel("undo"),
    redo: () => runner.travel("redo"),
    "practice-buzz": ({ seats = runner.game()?.header.seats.length ?? USUAL_SEATS }) =>
      runner.practise({ kind: "buzz", seats: seatsUpTo(seats), ruling: null }),
    "practice-spin"({ seat }) {
      checkSeat(seat);
      const game = runner.game();
      const rules = game?.header.rules ?? parts.rulesFor(undefined);
      runner.practise({
        kind: "spin",
        seat,
        rules,
        position: game?.position ?? openingPosition(rules, []),
        stop: null,
      });
    },
    "end-practice": () => void runner.tell({ type: "END_PRACTICE" }),
  };
}
