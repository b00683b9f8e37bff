import { at, type Seat } from "./basics.ts";
import { type Game, type Player, playerAt, playersIn, roundOf, withPlayer } from "./position.ts";
import type { Ruleset } from "./ruleset.ts";

export function spinsOf(player: Player): number {
  return player.earned + player.passed;
}

export function giveSpins(rules: Ruleset, game: Game): Game {
  const { spins = 0 } = roundOf(rules, game);
  const players = game.players.map((player) =>
    player.out ? player : { ...player, earned: player.earned + spins },
  );
  return { ...game, players };
}

/** `lot` is the seats in a drawn order. It settles ties only where the ruleset says so. */
export function orderOfPlay(rules: Ruleset, game: Game, lot: readonly Seat[]): Seat[] {
  const bySpins = (a: Player, b: Player): number => a.earned - b.earned;
  const first = game.round === 1 ? bySpins : (a: Player, b: Player): number => a.score - b.score;
  const onTie =
    rules.ties === "lot"
      ? (a: Player, b: Player): number => lot.indexOf(a.seat) - lot.indexOf(b.seat)
      : bySpins;
  // The sort is stable, so what is still tied stays in seat order.
  const ranked = playersIn(game).sort((a, b) => first(a, b) || onTie(a, b));
  // Whoever is out comes last, in case the host brings them back: a score sheet's lot does not name them.
  return [...ranked, ...game.players.filter((player) => player.out)].map((player) => player.seat);
}

/** The earliest player in the order who has a spin. */
export function nextToSpin(game: Game): Seat | null {
  return game.order.find((seat) => spinsOf(playerAt(game, seat)) > 0) ?? null;
}

/** A spin keeps the turn until its result has been shown, even when it was the player's last. */
export function turnOf(game: Game): Seat | null {
  return game.spin?.seat ?? nextToSpin(game);
}

export function holdsPassedSpins(game: Game, seat: Seat): boolean {
  return playerAt(game, seat).passed > 0;
}

/** Who may receive a pass. More than one means a tie, and the passer picks. */
export function passReceivers(game: Game, passer: Seat): Seat[] {
  const rivals = playersIn(game).filter((player) => player.seat !== passer);
  const best = Math.max(...rivals.map((rival) => rival.score));
  return rivals.filter((rival) => rival.score === best).map((rival) => rival.seat);
}

/** A receiver need not be named unless there is a tie, and must be right when named. */
export function receiverIsClear(game: Game, passer: Seat, to: Seat | undefined): boolean {
  const receivers = passReceivers(game, passer);
  return to === undefined ? receivers.length === 1 : receivers.includes(to);
}

export function passSpins(game: Game, passer: Seat, to: Seat | undefined): Game {
  const receiver = playerAt(game, to ?? at(passReceivers(game, passer), 0));
  const passed = receiver.passed + playerAt(game, passer).earned;
  return withPlayer(withPlayer(game, passer, { earned: 0 }), receiver.seat, { passed });
}

export function isLastPlayerLeft(game: Game): boolean {
  return playersIn(game).length === 1;
}

export function lapseSpins(game: Game, seat: Seat): Game {
  return withPlayer(game, seat, { earned: 0, passed: 0 });
}

export function beginNextRound(game: Game): Game {
  return { ...game, round: game.round + 1, asked: 0, order: [], spent: [], shelf: {} };
}
