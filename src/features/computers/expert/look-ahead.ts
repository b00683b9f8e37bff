import { at } from "../../../../machines/rules/basics.ts";
import { applyFace, spendSpin } from "../../../../machines/rules/faces.ts";
import {
  type Game,
  playerAt,
  playersIn,
  type ShownFace,
  withPlayer,
} from "../../../../machines/rules/position.ts";
import type { Ruleset } from "../../../../machines/rules/ruleset.ts";
import { holdsPassedSpins, nextToSpin, passReceivers, passSpins } from "../../../../machines/rules/turn.ts";
import { estimate } from "./estimate.ts";
import { prospectsFor } from "./prospects.ts";
import { isBetter, type Shares } from "./shares.ts";
import { bestOption, type Effect, type SpinOdds, spinOdds } from "./spin-odds.ts";

/** What a position is worth to each seat. */
export interface Outlook {
  /** When the player whose turn it is takes their best move. */
  turn(game: Game): Shares;
  /** When they press. */
  press(game: Game): Shares;
}

function faceOf({ kind, gain: amount, spin }: Effect, hasWhammy: boolean): ShownFace {
  if (kind === "lose-whammy" && hasWhammy) return { kind: "cash-or-lose-whammy", amount };
  if (kind === "gain" || kind === "lose-whammy") return { kind: "cash", amount, spin };
  return kind === "double" ? { kind, spin } : { kind };
}

/** The mean of `worth` over every way that the next spin can go. The spinner picks what is best for themself. */
export function overOneSpin(
  rules: Ruleset,
  { effects, sure, picks }: SpinOdds,
  game: Game,
  worth: (after: Game) => Shares,
): Shares {
  const spinner = spendSpin(playerAt(game, nextToSpin(game) ?? 1));
  const outcomes = effects.map((effect) => {
    const player = applyFace(rules, spinner, faceOf(effect, spinner.whammies > 0), "lose-whammy");
    return worth(withPlayer(game, player.seat, player));
  });
  const own = Float64Array.from(outcomes, (shares) => at(shares, spinner.seat - 1));
  const chances = [...sure];
  for (const { share, options } of picks) {
    const best = bestOption(options, own);
    chances[best] = at(chances, best) + share;
  }
  return game.players.map((_, index) =>
    outcomes.reduce((sum, shares, place) => sum + at(chances, place) * at(shares, index), 0),
  );
}

/** For any number of seats: `depth` spins are played out by the rules' own functions, and the rest is estimated. */
export function lookAhead(
  rules: Ruleset,
  start: Game,
  neverPass: readonly boolean[],
  depth: number,
): Outlook {
  const odds = spinOdds(rules, start);
  const prospects = prospectsFor(rules);
  const estimated = ({ round, players }: Game): Shares =>
    estimate(prospects, round, round === rules.rounds.length, players);
  const press = (game: Game, spins: number): Shares =>
    spins === 0 ? estimated(game) : overOneSpin(rules, odds, game, (after) => turn(after, spins - 1));

  function turn(game: Game, spins: number): Shares {
    const seat = nextToSpin(game);
    const alwaysPresses = seat !== null && neverPass[seat - 1];
    if (playersIn(game).length <= 1 && !alwaysPresses) return game.players.map(({ out }) => Number(!out));
    if (seat === null) return estimated(game);
    const receivers = alwaysPresses || holdsPassedSpins(game, seat) ? [] : passReceivers(game, seat);
    return receivers
      .map((to) => turn(passSpins(game, seat, to), spins))
      .reduce((best, shares) => (isBetter(shares, best, seat - 1) ? shares : best), press(game, spins));
  }

  return { turn: (game) => turn(game, depth), press: (game) => press(game, depth) };
}
