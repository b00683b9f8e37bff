import { at, type Seat } from "./basics.ts";
import { countWhammies } from "./faces.ts";
import { type Game, hasSeat, playerAt, playersIn, withPlayer } from "./position.ts";
import { totalValue } from "./prizes.ts";
import type { Ruleset } from "./ruleset.ts";

export const CORRECTABLE = ["score", "earned", "passed", "whammies"] as const;

/** New values for one player. What is left out stays as it is. */
export type Correction = { readonly seat: Seat } & {
  readonly [Field in (typeof CORRECTABLE)[number]]?: number | undefined;
};

/** Shortens a game: how many questions each round keeps, and how many spins each seat keeps. */
export interface Trim {
  readonly questions?: readonly number[] | undefined;
  readonly spins?: readonly number[] | undefined;
}

/** Prizes are part of the score, so a score set below their value takes them away. */
export function correct<G extends Game>(rules: Ruleset, game: G, correction: Correction): G {
  const old = playerAt(game, correction.seat);
  const { score = old.score, earned = old.earned, passed = old.passed, whammies = old.whammies } = correction;
  const prizes = totalValue(old.prizes) <= score ? old.prizes : [];
  return withPlayer(
    game,
    old.seat,
    countWhammies(rules, { ...old, score, prizes, earned, passed, whammies }),
  );
}

/** The seat exists, somebody is still in, and nothing is handed to a player who is out. */
export function correctionIsPossible(rules: Ruleset, game: Game, correction: Correction): boolean {
  if (!hasSeat(game, correction.seat)) return false;
  const after = correct(rules, game, correction);
  const player = playerAt(after, correction.seat);
  const holds = CORRECTABLE.every((field) => (correction[field] ?? player[field]) === player[field]);
  return holds && playersIn(after).length > 0;
}

export function changesWhoIsIn(rules: Ruleset, game: Game, correction: Correction): boolean {
  return playersIn(correct(rules, game, correction)).length !== playersIn(game).length;
}

/** A trim only takes away, and leaves the questions that were asked. */
export function trimIsPossible(game: Game, { questions = game.quota, spins }: Trim): boolean {
  return (
    questions.length === game.quota.length &&
    questions.every((count, index) => count <= at(game.quota, index)) &&
    at(questions, game.round - 1) >= game.asked &&
    (spins === undefined || spins.length === game.players.length)
  );
}

/** Earned spins go first, so that a trim frees nobody from a pass. */
export function trim(game: Game, { questions = game.quota, spins }: Trim): Game {
  const players = game.players.map((player) => {
    const keep = spins?.[player.seat - 1] ?? Number.POSITIVE_INFINITY;
    const passed = Math.min(player.passed, keep);
    return { ...player, passed, earned: Math.min(player.earned, keep - passed) };
  });
  return { ...game, quota: questions, players };
}
