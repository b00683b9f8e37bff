import { at, oneOf, present, type Seat } from "../../../machines/rules/basics.ts";
import { type Choice, playersIn, type Step } from "../../../machines/rules/position.ts";
import { seatsToPick } from "../../../machines/rules/quiz.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import type { Header } from "../../engine/runner/journal.ts";
import { type TimedAction, timedActions } from "../../engine/timed-actions.ts";
import type { Command } from "../../protocol/commands.ts";
import type { Computer, Level } from "../../protocol/game-commands.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { Cancel } from "../../system/clock.ts";
import { warmUps } from "./expert/warm-up.ts";
import { boardMove } from "./levels.ts";

const THINKING_MS = 1800;
const SPINNING_MS = 4500;
/** No button is live in these steps. */
const QUIET_STEPS: readonly Step[] = ["intro", "ready", "revealed", "tally", "landed"];
const INTO_THE_QUIET_MS = 300;

export interface ComputerParts extends ShowPort {
  /** Presses a button: an emulated rig's pin if there is one, else the `button` command. */
  readonly push: (seat: Seat, button: Button) => void;
}

function levelsOf({ seats }: Header): (Level | null)[] {
  return seats.map(({ computer }) => computer?.level ?? null);
}

function actionsFor(
  { random, push, send }: ComputerParts,
  game: LiveGame,
  seat: Seat,
  computer: Computer,
): TimedAction[] {
  const { position, header } = game;
  /** From half the mean to one and a half times it. */
  const about = (meanMs: number, act: () => void): TimedAction[] => [
    { afterMs: meanMs / 2 + random(meanMs), act },
  ];
  const think = (command: () => Command): TimedAction[] => {
    const limitMs = game.deadline
      ? header.rules.seconds[game.deadline.kind] * 1000
      : Number.POSITIVE_INFINITY;
    return about(Math.min(THINKING_MS, limitMs / 2), () => send(command()));
  };
  const guess = (choices: readonly Choice[]): Choice => {
    const right = random(1000) < computer.accuracy * 1000;
    return oneOf(
      choices.filter((choice) => choice.right === right),
      random,
    );
  };
  switch (position.step) {
    case "buzzing":
      return about(computer.buzzMs, () => push(seat, "buzzer"));
    case "answering": {
      const { buzzer, dealt } = present(position.question);
      return buzzer === seat ? think(() => ({ type: "answer", seat, text: guess(dealt).text })) : [];
    }
    case "picking": {
      const { choices } = present(position.question);
      const picks = seatsToPick(position).includes(seat);
      return picks ? think(() => ({ type: "pick", seat, choice: choices.indexOf(guess(choices)) + 1 })) : [];
    }
    case "deciding":
    case "moving":
    case "choosing":
      return turnOf(position) === seat
        ? think(() => boardMove(levelsOf(header), header.rules, position))
        : [];
    case "spinning":
      return turnOf(position) === seat ? about(SPINNING_MS, () => push(seat, "stop")) : [];
    default:
      return [];
  }
}

/** Plays the seats that a game gives to the computer, by the same commands as anyone else. */
export function computerPlayers(parts: ComputerParts): Cancel {
  const exercises = warmUps();
  const warmUp = ({ header, position }: LiveGame): TimedAction[] =>
    exercises.length > 0 && levelsOf(header).includes("expert") && QUIET_STEPS.includes(position.step)
      ? [{ afterMs: INTO_THE_QUIET_MS, act: () => exercises.shift()?.(header.rules) }]
      : [];
  return timedActions(parts, (game) => [
    ...warmUp(game),
    ...playersIn(game.position).flatMap(({ seat }) => {
      const { computer } = at(game.header.seats, seat - 1);
      return computer && !game.paused ? actionsFor(parts, game, seat, computer) : [];
    }),
  ]);
}
