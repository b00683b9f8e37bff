import { at } from "../../../machines/rules/basics.ts";
import { WHAMMIES_TO_GO_OUT } from "../../../machines/rules/faces.ts";
import { type Position, playerAt } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { bestSquareOnOffer } from "../../../machines/rules/spin.ts";
import type { BoardMove } from "../../protocol/advice.ts";
import type { Level } from "../../protocol/game-commands.ts";
import { boardMoves } from "./board-moves.ts";
import { type WeighOptions, weighMoves } from "./expert/weigh.ts";

const CASUAL_LEAD = 6000;

/** By seat, with null for a person. */
export type Levels = readonly (Level | null)[];

/** How to search for the best of `moves`. Null when their player is no expert, or has no choice. */
export function searchFor(levels: Levels, moves: readonly BoardMove[]): WeighOptions | null {
  if (moves.length === 1 || levels[at(moves, 0).seat - 1] !== "expert") return null;
  return { neverPass: levels.map((level) => level === "reckless") };
}

/** A player with no rival could stop at once and win, but with nothing to show for it. */
function hasEnoughAlone({ elimination }: Ruleset, position: Position): boolean {
  const { score, whammies } = playerAt(position, 1);
  return (
    (elimination && whammies === WHAMMIES_TO_GO_OUT - 1) || (position.round === 2 && score > CASUAL_LEAD)
  );
}

/** The move of a player who does not search. An expert then plays as `casual` does. */
export function byRuleOfThumb(
  levels: Levels,
  rules: Ruleset,
  position: Position,
  moves: readonly BoardMove[],
): BoardMove {
  const first = at(moves, 0);
  if (first.type === "move") return { ...first, square: bestSquareOnOffer(rules, position) };
  if (levels[first.seat - 1] === "reckless") return first;
  const isSafe = (move: BoardMove): boolean =>
    (move.type === "walk-away" && (position.players.length > 1 || hasEnoughAlone(rules, position))) ||
    (move.type === "pass" &&
      position.round === 2 &&
      playerAt(position, move.seat).score - playerAt(position, move.to).score > CASUAL_LEAD);
  return moves.find(isSafe) ?? first;
}

/** What a computer player does when the board waits for them. It holds the thread up while an expert searches. */
export function boardMove(
  levels: Levels,
  rules: Ruleset,
  position: Position,
  moves: readonly BoardMove[] = boardMoves(rules, position),
): BoardMove {
  const search = searchFor(levels, moves);
  return search
    ? at(weighMoves(rules, position, search), 0).move
    : byRuleOfThumb(levels, rules, position, moves);
}
