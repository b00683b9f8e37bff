import { at, present } from "../../../../machines/rules/basics.ts";
import type { Game, Position } from "../../../../machines/rules/position.ts";
import type { Ruleset } from "../../../../machines/rules/ruleset.ts";
import { mayLoseAWhammy, moveLight, takeFace } from "../../../../machines/rules/spin.ts";
import { passSpins, spinsOf, turnOf } from "../../../../machines/rules/turn.ts";
import type { BoardMove } from "../../../protocol/advice.ts";
import { boardMoves } from "../board-moves.ts";
import { CLEAR_LEAD, type Effort, ENDINGS, exact, FEW_SPINS, lookingAhead } from "./effort.ts";
import { Search } from "./search.ts";
import { isBetter, type Shares } from "./shares.ts";
import { spinOdds } from "./spin-odds.ts";

export interface Weighed {
  readonly move: BoardMove;
  readonly shares: Shares;
}

/** Where a move other than a press can leave the game. A square may still offer a choice of two. */
function gamesAfter(rules: Ruleset, game: Game, move: BoardMove): Game[] {
  if (move.type === "pass") return [passSpins(game, move.seat, move.to)];
  if (move.type === "choose") return [takeFace(rules, game, move.reward)];
  if (move.type !== "move") return [];
  const moved = moveLight(game, move.square);
  const rewards = mayLoseAWhammy(rules, moved) ? (["cash", "lose-whammy"] as const) : [null];
  return rewards.map((reward) => takeFace(rules, moved, reward));
}

function sharesAfter(search: Search, rules: Ruleset, game: Game, move: BoardMove): Shares {
  if (move.type === "press") return search.press(game);
  if (move.type === "walk-away") return game.players.map(({ out }) => Number(!out));
  return gamesAfter(rules, game, move)
    .map((after) => search.turn(after))
    .reduce((a, b) => (isBetter(b, a, move.seat - 1) ? b : a));
}

/** The moves open to the player whose turn it is, best first, by one search. */
export function weighWith(
  rules: Ruleset,
  position: Position,
  neverPass: readonly boolean[],
  effort: Effort,
): Weighed[] {
  const index = present(turnOf(position)) - 1;
  const search = new Search(rules, position, neverPass, effort);
  return boardMoves(rules, position)
    .map((move) => ({ move, shares: sharesAfter(search, rules, position, move) }))
    .sort(
      (a, b) => Number(isBetter(b.shares, a.shares, index)) - Number(isBetter(a.shares, b.shares, index)),
    );
}

export interface WeighOptions {
  /** By seat, the players who are known to press every spin. */
  readonly neverPass?: readonly boolean[];
  /** Search on after the best move is clear, for chances that are to be shown. */
  readonly thorough?: boolean;
}

function spinsLeft({ players }: Game): number {
  return players.reduce((sum, player) => sum + spinsOf(player), 0);
}

function effortsFor(rules: Ruleset, position: Position, thorough: boolean): readonly Effort[] {
  // Earlier in the game, a deeper search costs forty times as much, and adds little to the estimate.
  if (position.round < rules.rounds.length || spinsLeft(position) > FEW_SPINS)
    return [lookingAhead(thorough ? 2 : 1)];
  if (!spinOdds(rules, position).effects.some(({ spin }) => spin)) return [exact(0)];
  const games = boardMoves(rules, position).flatMap((move) => gamesAfter(rules, position, move));
  const spins = Math.max(1, ...[position, ...games].map(spinsLeft));
  // Each square on offer starts a search of its own, which costs about as much as one more spin.
  const efforts = at(ENDINGS, position.step === "deciding" ? spins - 1 : spins);
  return thorough ? efforts.slice(-1) : efforts;
}

/** The moves open to the player whose turn it is, best first. Near the end, every spin left is played out. */
export function weighMoves(
  rules: Ruleset,
  position: Position,
  { neverPass = [], thorough = false }: WeighOptions = {},
): Weighed[] {
  let weighed: Weighed[] = [];
  for (const effort of effortsFor(rules, position, thorough)) {
    weighed = weighWith(rules, position, neverPass, effort);
    const [best = 0, second = 0] = weighed.map(({ move, shares }) => at(shares, move.seat - 1));
    if (best - second >= CLEAR_LEAD) break;
  }
  return weighed;
}
