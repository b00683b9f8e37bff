import type { GameEvent } from "../../../machines/game/events.ts";
import { at, present } from "../../../machines/rules/basics.ts";
import { isIn, type Position, playerAt } from "../../../machines/rules/position.ts";
import { liveFace } from "../../../machines/rules/prizes.ts";
import { outcomeFor } from "../../../machines/rules/quiz.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { orderOfPlay, passReceivers, spinsOf } from "../../../machines/rules/turn.ts";
import type { Play } from "../../protocol/play.ts";

function spinPlay(rules: Ruleset, before: Position, after: Position): Play {
  const { seat, stopped, square, faces, reward, ...spin } = present(after.spin);
  const won = present(spin.won);
  const path = [...new Set([stopped, square])].map((place) => ({
    square: place,
    face: at(faces, place - 1),
  }));
  const soldOut =
    won.kind === "cash" && liveFace(rules, before, square, at(faces, square - 1)).kind === "prize";
  return { kind: "spin", seat, path, won, soldOut, reward, score: playerAt(after, seat).score };
}

/** The score sheet's line for an accepted event, if it finishes one. */
export function playOf(rules: Ruleset, before: Position, event: GameEvent, after: Position): Play | null {
  switch (event.type) {
    case "REVEAL": {
      const outcomes = after.players.map(({ seat }) => outcomeFor(present(after.question), seat));
      return { kind: "question", questionIndex: after.questionIndex, outcomes };
    }
    case "OPEN_BOARD":
      return {
        kind: "order",
        seats: orderOfPlay(rules, before, event.lot).filter((seat) => isIn(before, seat)),
      };
    case "PASS": {
      const { seat, to = at(passReceivers(before, seat), 0) } = event;
      return { kind: "pass", seat, to, spins: playerAt(before, seat).earned };
    }
    case "WALK_AWAY":
      return { kind: "stop", seat: event.seat };
    case "CORRECT": {
      const { type: _, ...correction } = event;
      const isLastResult = before.step === "landed" && !before.players.some(spinsOf);
      return { kind: "correct", ...correction, ...(isLastResult && { now: true }) };
    }
    case "TRIM":
      return { kind: "trim", questions: event.questions, spins: event.spins };
    default:
      return after.step === "landed" && before.step !== "landed" ? spinPlay(rules, before, after) : null;
  }
}
