import type { Offer } from "../../../machines/game/offers.ts";
import { promptOf } from "../../../machines/game/prompt.ts";
import type { Position } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { commandFor } from "../../engine/views/prompt.ts";
import type { BoardMove } from "../../protocol/advice.ts";

const DECISIONS: readonly Offer["type"][] = ["PRESS", "PASS", "WALK_AWAY", "MOVE", "CHOOSE"];

export function isDecision({ type }: Offer): boolean {
  return DECISIONS.includes(type);
}

export function movesAmong(offers: readonly Offer[]): BoardMove[] {
  return offers.filter(isDecision).map((offer) => commandFor(offer) as BoardMove);
}

/** The prompt's decisions. There are none unless the board waits for a player. */
export function boardMoves(rules: Ruleset, position: Position): BoardMove[] {
  return movesAmong(promptOf(rules, position).offers);
}
