import type { GameEvent } from "../../../machines/game/events.ts";
import { present } from "../../../machines/rules/basics.ts";
import type { Position } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { squaresOnOffer } from "../../../machines/rules/spin.ts";
import { holdsPassedSpins, isLastPlayerLeft, passReceivers, turnOf } from "../../../machines/rules/turn.ts";
import type { BoardMove } from "../../protocol/advice.ts";

/** All that the player whose turn it is may do, where the board waits for them. */
export function boardMoves(rules: Ruleset, position: Position): BoardMove[] {
  const seat = present(turnOf(position));
  if (position.step === "moving")
    return squaresOnOffer(rules, position).map((square) => ({ type: "move", seat, square }));
  if (position.step === "choosing")
    return (["cash", "lose-whammy"] as const).map((reward) => ({ type: "choose", seat, reward }));
  const receivers = holdsPassedSpins(position, seat) ? [] : passReceivers(position, seat);
  return [
    { type: "press", seat },
    ...receivers.map((to): BoardMove => ({ type: "pass", seat, to })),
    ...(isLastPlayerLeft(position) ? [{ type: "walk-away", seat } as const] : []),
  ];
}

export function eventOf(move: BoardMove): GameEvent {
  switch (move.type) {
    case "press":
      return { ...move, type: "PRESS" };
    case "walk-away":
      return { ...move, type: "WALK_AWAY" };
    case "pass":
      return { ...move, type: "PASS" };
    case "move":
      return { ...move, type: "MOVE" };
    case "choose":
      return { ...move, type: "CHOOSE" };
  }
}
