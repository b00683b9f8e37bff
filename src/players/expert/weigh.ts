import { at, present } from "../../../machines/rules/basics.ts";
import type { Game, Position } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { mayLoseAWhammy, moveLight, takeFace } from "../../../machines/rules/spin.ts";
import { passSpins, spinsOf, turnOf } from "../../../machines/rules/turn.ts";
import type { BoardMove } from "../../protocol/advice.ts";
import { boardMoves } from "../board-moves.ts";
import { isBetter, type Outlook, Search } from "./search.ts";

/** With this few spins left in the game, the search plays out every one of them. */
const FEW_SPINS = 3;
/** Beyond that, the positions that one decision may weigh. Counted, not timed, so that a seed gives the same game anywhere. */
const MOST_VISITS = 40_000;
/** About how many times more a search costs for each spin deeper. */
const GROWTH = 12;
const DEEPEST = 12;
/** How far, at most, the estimate is taken to be out for the extra spins that a search did not play out. */
const ESTIMATE_ERROR = 0.1;

export interface Weighed extends Outlook {
  readonly move: BoardMove;
}

function outlookAfter(search: Search, rules: Ruleset, game: Game, move: BoardMove, depth: number): Outlook {
  const index = move.seat - 1;
  switch (move.type) {
    case "press":
      return search.press(game, index, depth);
    case "walk-away":
      return { shares: game.players.map(({ out }) => Number(!out)), unseen: 0 };
    case "pass":
      return search.turn(passSpins(game, move.seat, move.to), depth);
    case "choose":
      return search.turn(takeFace(rules, game, move.reward), depth);
    case "move": {
      const moved = moveLight(game, move.square);
      const rewards = mayLoseAWhammy(rules, moved) ? (["cash", "lose-whammy"] as const) : [null];
      const outlooks = rewards.map((reward) => search.turn(takeFace(rules, moved, reward), depth));
      return outlooks.reduce((a, b) => (isBetter(b, a, index) ? b : a));
    }
  }
}

export interface WeighOptions {
  /** By seat, the players who are known to press every spin. */
  readonly neverPass?: readonly boolean[];
  /** Search on after the best move is clear, for chances that are to be shown. */
  readonly thorough?: boolean;
}

/** The moves open to the player whose turn it is, best first. It searches one spin deeper until the best is clear. */
export function weighMoves(
  rules: Ruleset,
  position: Position,
  { neverPass = [], thorough }: WeighOptions = {},
): Weighed[] {
  const index = present(turnOf(position)) - 1;
  const moves = boardMoves(rules, position);
  const search = new Search(rules, position, neverPass);
  const spins = position.players.reduce((sum, player) => sum + spinsOf(player), 0);
  const nearTheEnd = position.round === rules.rounds.length && spins <= FEW_SPINS;
  // Earlier in the game, a deeper search costs twenty times as much, and adds little to the estimate.
  const allowance = nearTheEnd || thorough ? MOST_VISITS : 0;
  for (let depth = nearTheEnd ? Math.max(1, spins) : 1; ; depth++) {
    const weighed = moves
      .map((move) => ({ move, ...outlookAfter(search, rules, position, move, depth) }))
      .sort((a, b) => Number(isBetter(b, a, index)) - Number(isBetter(a, b, index)));
    const best = at(weighed, 0);
    const isBehind = (other: Weighed): boolean =>
      at(best.shares, index) - at(other.shares, index) >= ESTIMATE_ERROR * (best.unseen + other.unseen);
    const isClear = thorough ? weighed.every(({ unseen }) => unseen === 0) : weighed.slice(1).every(isBehind);
    if (isClear || depth === DEEPEST || search.visits * GROWTH > allowance) return weighed;
  }
}
