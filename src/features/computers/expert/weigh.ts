import { at, present } from "../../../../machines/rules/basics.ts";
import type { Game, Position } from "../../../../machines/rules/position.ts";
import type { Ruleset } from "../../../../machines/rules/ruleset.ts";
import { mayLoseAWhammy, moveLight, takeFace } from "../../../../machines/rules/spin.ts";
import { passSpins, spinsOf, turnOf } from "../../../../machines/rules/turn.ts";
import type { BoardMove } from "../../../protocol/advice.ts";
import { boardMoves } from "../board-moves.ts";
import { CLEAR_LEAD, type Effort, ENDINGS, exact, FEW_SPINS, lookingAhead } from "./effort.ts";
import { lookAhead, type Outlook, overOneSpin } from "./look-ahead.ts";
import { Search } from "./search.ts";
import { isBetter, type Shares } from "./shares.ts";
import { spinOdds } from "./spin-odds.ts";

/** The search is quick because it passes exactly this many scores as plain numbers. */
const SEARCHED_SEATS = 3;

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

function sharesAfter(search: Outlook, rules: Ruleset, game: Game, move: BoardMove): Shares {
  if (move.type === "press") return search.press(game);
  if (move.type === "walk-away") return game.players.map(({ out }) => Number(!out));
  return gamesAfter(rules, game, move)
    .map((after) => search.turn(after))
    .reduce((a, b) => (isBetter(b, a, move.seat - 1) ? b : a));
}

function bestFirst(
  rules: Ruleset,
  position: Position,
  outlook: Outlook,
  moves: readonly BoardMove[],
): Weighed[] {
  const index = present(turnOf(position)) - 1;
  return moves
    .map((move) => ({ move, shares: sharesAfter(outlook, rules, position, move) }))
    .sort(
      (a, b) => Number(isBetter(b.shares, a.shares, index)) - Number(isBetter(a.shares, b.shares, index)),
    );
}

/** The moves open to the player whose turn it is, best first, by one search of a game with three seats. */
export function weighWith(
  rules: Ruleset,
  position: Position,
  neverPass: readonly boolean[],
  effort: Effort,
): Weighed[] {
  return bestFirst(
    rules,
    position,
    new Search(rules, position, neverPass, effort),
    boardMoves(rules, position),
  );
}

/** A player alone wins unless they go out, so money decides between their safe moves. To stop gives up later rounds. */
function richestFirst(rules: Ruleset, position: Position): BoardMove[] {
  const scores = ({ players }: Game): Shares => players.map(({ score }) => score);
  const money = (move: BoardMove): number => {
    if (move.type === "walk-away") return position.round < rules.rounds.length ? -1 : at(scores(position), 0);
    if (move.type === "press") return at(overOneSpin(rules, spinOdds(rules, position), position, scores), 0);
    return Math.max(...gamesAfter(rules, position, move).flatMap(scores));
  };
  return boardMoves(rules, position).sort((a, b) => money(b) - money(a));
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
  const seats = position.players.length;
  if (seats !== SEARCHED_SEATS) {
    const isEnding = position.round === rules.rounds.length && spinsLeft(position) <= FEW_SPINS;
    const outlook = lookAhead(rules, position, neverPass, isEnding ? 2 : 1);
    return bestFirst(rules, position, outlook, (seats === 1 ? richestFirst : boardMoves)(rules, position));
  }
  let weighed: Weighed[] = [];
  for (const effort of effortsFor(rules, position, thorough)) {
    weighed = weighWith(rules, position, neverPass, effort);
    const [best = 0, second = 0] = weighed.map(({ move, shares }) => at(shares, move.seat - 1));
    if (best - second >= CLEAR_LEAD) break;
  }
  return weighed;
}
