import type { Offer } from "../../../machines/game/offers.ts";
import { promptOf } from "../../../machines/game/prompt.ts";
import { at, oneOf, type Seat } from "../../../machines/rules/basics.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { type TimedAction, timedActions } from "../../engine/timed-actions.ts";
import { commandFor } from "../../engine/views/prompt.ts";
import type { BoardMove } from "../../protocol/advice.ts";
import type { Computer } from "../../protocol/game-commands.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { Cancel } from "../../system/clock.ts";
import { isDecision, movesAmong } from "./board-moves.ts";
import { guesses } from "./guesses.ts";
import { byRuleOfThumb, searchFor } from "./levels.ts";
import type { Searcher } from "./searcher.ts";

const THINKING_MS = 1800;
const SPINNING_MS = 4500;

export interface ComputerParts {
  readonly searcher: Searcher;
  /** Presses a button: an emulated rig's pin if there is one, else the `button` command. */
  readonly push: (seat: Seat, button: Button) => void;
}

function thinkingMs({ header, deadline }: LiveGame): number {
  return deadline ? Math.min(THINKING_MS, (header.rules.seconds[deadline.kind] * 1000) / 2) : THINKING_MS;
}

/** Plays the seats that a game gives to the computer, by the same commands as anyone else. */
export function computerPlayers(port: ShowPort, { searcher, push }: ComputerParts): Cancel {
  const { random } = port;
  let cancelSearch: Cancel = () => {};

  function decide({ header: { rules, seats }, position }: LiveGame, moves: readonly BoardMove[]): void {
    const levels = seats.map(({ computer }) => computer?.level ?? null);
    const play = (move = byRuleOfThumb(levels, rules, position, moves)): void => {
      const now = port.game();
      if (now?.position.window === position.window && !now.paused && !now.held) port.send(move);
    };
    const search = searchFor(levels, moves);
    cancelSearch();
    if (search)
      cancelSearch = searcher.weigh({ rules, position, ...search }, (best) => play(best?.[0]?.move));
    else play();
  }

  function actionFor(game: LiveGame, seat: Seat, computer: Computer, offers: readonly Offer[]): TimedAction {
    /** From half the mean to one and a half times it. */
    const about = (meanMs: number, act: () => void): TimedAction => ({
      afterMs: meanMs / 2 + random(meanMs),
      act,
    });
    const first = at(offers, 0);
    if (first.type === "BUZZ") return about(computer.buzzMs, () => push(seat, "buzzer"));
    if (first.type === "STOP") return about(SPINNING_MS, () => push(seat, "stop"));
    if (isDecision(first)) return about(thinkingMs(game), () => decide(game, movesAmong(offers)));
    return about(thinkingMs(game), () => {
      const right = random(1000) < computer.accuracy * 1000;
      port.send(commandFor(oneOf(guesses(offers, game.position, right), random)));
    });
  }

  const stop = timedActions(port, (game) => {
    const { rules, seats } = game.header;
    if (game.paused || !seats.some(({ computer }) => computer)) return [];
    // The host's prompt keeps the choices secret from a player who buzzed, and a computer needs them to answer.
    const { awaited, offers } = promptOf(rules, game.position);
    return awaited.flatMap((seat) => {
      const { computer } = at(seats, seat - 1);
      const own = offers.filter((offer) => "seat" in offer && offer.seat === seat);
      return computer ? [actionFor(game, seat, computer, own)] : [];
    });
  });
  return () => {
    stop();
    cancelSearch();
  };
}
