import { present, type Seat } from "../../../machines/rules/basics.ts";
import { playersIn } from "../../../machines/rules/position.ts";
import { seatsToPick } from "../../../machines/rules/quiz.ts";
import { squaresOnOffer } from "../../../machines/rules/spin.ts";
import { holdsPassedSpins, passReceivers, turnOf } from "../../../machines/rules/turn.ts";
import type { LiveGame } from "../../engine/runner/runner.ts";
import type { Command } from "../../protocol/commands.ts";
import type { Scan } from "../../protocol/rooms.ts";

function awaitedSeats({ position }: LiveGame): Seat[] {
  switch (position.step) {
    case "buzzing":
      return playersIn(position).map((player) => player.seat);
    case "answering":
      return [present(present(position.question).buzzer)];
    case "picking":
      return seatsToPick(position);
    case "deciding":
    case "spinning":
    case "moving":
    case "choosing":
      return [present(turnOf(position))];
    default:
      return [];
  }
}

export function isPerson({ header }: LiveGame, seat: Seat): boolean {
  return header.seats[seat - 1]?.computer === null;
}

/** The people whose move it is. */
export function awaitedPeople(game: LiveGame): Seat[] {
  return game.paused || game.held ? [] : awaitedSeats(game).filter((seat) => isPerson(game, seat));
}

/** What lights up in turn at this step. */
export function optionsOf({ header, position }: LiveGame): Scan[] {
  switch (position.step) {
    case "answering":
    case "picking":
      return present(position.question).choices.map((_, index) => ({ kind: "choice", choice: index + 1 }));
    case "moving":
      return squaresOnOffer(header.rules, position).map((square) => ({ kind: "square", square }));
    case "choosing":
      return [
        { kind: "reward", reward: "cash" },
        { kind: "reward", reward: "lose-whammy" },
      ];
    case "deciding": {
      const passer = present(turnOf(position));
      const tied = holdsPassedSpins(position, passer) ? [] : passReceivers(position, passer);
      return tied.length > 1 ? tied.map((seat) => ({ kind: "receiver", seat })) : [];
    }
    default:
      return [];
  }
}

/** The command by which a seat takes an option. */
export function taking({ position }: LiveGame, seat: Seat, option: Scan): Command {
  switch (option.kind) {
    case "choice":
      return position.step === "answering"
        ? { type: "answer", seat, text: position.question?.choices[option.choice - 1]?.text }
        : { type: "pick", seat, choice: option.choice };
    case "square":
      return { type: "move", seat, square: option.square };
    case "reward":
      return { type: "choose", seat, reward: option.reward };
    case "receiver":
      return { type: "pass", seat, to: option.seat };
  }
}
