import { type Game, type Player, playersIn, type Reign } from "./position.ts";
import type { ChampionRules, Ruleset } from "./ruleset.ts";

/** The highest score among the players still in. Tied players all win. */
export function leaders(game: Game): Player[] {
  const best = Math.max(...playersIn(game).map((player) => player.score));
  return playersIn(game).filter((player) => player.score === best);
}

/** A game of one seat crowns nobody, and leaves the title where it is. */
export function championRules(rules: Ruleset, seats: number): ChampionRules | null {
  return seats > 1 ? rules.champions : null;
}

export interface Crown extends Reign {
  readonly retired: boolean;
}

/** A winner's reign with this win in it. `total` is what they keep, so it stops at the limit. */
export function crown(champions: ChampionRules, winner: Player): Crown {
  const wins = (winner.reign?.wins ?? 0) + 1;
  const won = (winner.reign?.total ?? 0) + winner.score;
  return {
    wins,
    total: Math.min(won, champions.limit ?? won),
    retired: wins >= champions.wins || won > (champions.cap ?? won),
  };
}

/** The payout to a winner, in satoshis. It is announced, never paid. */
export function payoutSats(payout: NonNullable<Ruleset["payout"]>, score: number): number {
  return Math.max(payout.minimumSats, payout.satsPerThousand * Math.floor(score / 1000));
}
