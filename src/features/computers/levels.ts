import { at } from "../../../machines/rules/basics.ts";
import { type Position, playerAt } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { bestSquareOnOffer } from "../../../machines/rules/spin.ts";
import type { BoardMove } from "../../protocol/advice.ts";
import type { Level } from "../../protocol/game-commands.ts";
import { boardMoves } from "./board-moves.ts";
import { weighMoves } from "./expert/weigh.ts";

const CASUAL_LEAD = 6000;

/** What a computer player does when the board waits for them. `levels` is by seat, with null for a person. */
export function boardMove(levels: readonly (Level | null)[], rules: Ruleset, position: Position): BoardMove {
  const moves = boardMoves(rules, position);
  const first = at(moves, 0);
  const level = levels[first.seat - 1];
  if (moves.length === 1) return first;
  if (level === "expert") {
    return at(weighMoves(rules, position, { neverPass: levels.map((other) => other === "reckless") }), 0)
      .move;
  }
  if (first.type === "move") return { ...first, square: bestSquareOnOffer(rules, position) };
  if (level === "reckless") return first;
  const isSafe = (move: BoardMove): boolean =>
    move.type === "walk-away" ||
    (move.type === "pass" &&
      position.round === 2 &&
      playerAt(position, move.seat).score - playerAt(position, move.to).score > CASUAL_LEAD);
  return moves.find(isSafe) ?? first;
}
