import { openingPosition, playersIn } from "../../machines/rules/position.ts";
import { restock, shownFace } from "../../machines/rules/prizes.ts";
import { mayLoseAWhammy, stopLight, takeFace } from "../../machines/rules/spin.ts";
import { moveTargets, SQUARES } from "../../machines/rules/squares.ts";
import { holdsPassedSpins, nextToSpin, passReceivers, passSpins } from "../../machines/rules/turn.ts";
import { leaders } from "../../machines/rules/winning.ts";

const FACES = [1, 2, 3];
const mean = (outlooks) =>
  outlooks[0].map((_, seat) => outlooks.reduce((sum, one) => sum + one[seat], 0) / outlooks.length);
const bestFor = (seat, outlooks) => outlooks.reduce((a, b) => (b[seat - 1] > a[seat - 1] + 1e-12 ? b : a));

/**
 * The chance of winning that each move leaves, by trying every face and every pick with the rules' own
 * functions. A player who cannot gain by passing presses. A game still going after `depth` spins is scored as it stands.
 */
export function bruteForce(rules, start, depth) {
  const known = new Map();

  function press(game, seat, left) {
    const onFace = SQUARES.map((square) =>
      FACES.map((face) => {
        if (shownFace(rules, game, square, face).kind === "move") return null;
        const stopped = stopLight(game, square, Array(18).fill(face));
        const rewards = mayLoseAWhammy(rules, stopped) ? ["cash", "lose-whammy"] : [null];
        const after = (reward) => {
          const taken = { ...takeFace(rules, stopped, reward), spin: null };
          return turn(taken.spent === game.spent ? taken : restock(rules, taken, 0), left - 1);
        };
        return bestFor(seat, rewards.map(after));
      }),
    );
    const onMove = (targets, seen = []) =>
      targets.length === 0
        ? bestFor(seat, seen)
        : mean(onFace[targets[0] - 1].map((outlook) => onMove(targets.slice(1), [...seen, outlook])));
    return mean(
      SQUARES.flatMap((square) =>
        FACES.map(
          (face) =>
            onFace[square - 1][face - 1] ??
            onMove(moveTargets(shownFace(rules, game, square, face).move, square)),
        ),
      ),
    );
  }

  function options(game, seat, left) {
    const receivers = holdsPassedSpins(game, seat) ? [] : passReceivers(game, seat);
    const passes = receivers.map((to) => [`pass to ${to}`, turn(passSpins(game, seat, to), left)]);
    return Object.fromEntries([["press", press(game, seat, left)], ...passes]);
  }

  function turn(game, left) {
    const seat = nextToSpin(game);
    if (seat === null || left === 0 || playersIn(game).length <= 1) {
      const winners = leaders(game);
      return game.players.map((player) => (winners.includes(player) ? 1 / winners.length : 0));
    }
    const key = [left, game.spent, game.players.map((p) => [p.score, p.earned, p.passed, p.whammies])].join();
    if (!known.has(key)) known.set(key, bestFor(seat, Object.values(options(game, seat, left))));
    return known.get(key);
  }

  const seat = nextToSpin(start);
  return Object.fromEntries(
    Object.entries(options(start, seat, depth)).map(([move, shares]) => [move, shares[seat - 1]]),
  );
}

/** One prize alone, so that no draw hides behind a prize face. `change` may alter each face. */
export function withOnePrize(rules, change = (face) => face) {
  const rounds = rules.rounds.map((round) => ({
    ...round,
    prizes: [{ name: "Canoe", value: 3000, stock: null }],
    squares: round.squares.map((faces) => faces.map(change)),
  }));
  return { ...rules, rounds };
}

/** A close finish with `spins` left, where the player whose turn it is may pass. */
export function endGame(rules, spins, random) {
  const opening = openingPosition(rules, [{ name: "A" }, { name: "B" }, { name: "C" }]);
  const players = opening.players.map((player) => ({
    ...player,
    score: random(40) * 250,
    whammies: random(4),
  }));
  for (let spin = 0; spin < spins; spin++) players[random(3)].earned++;
  return restock(rules, { ...opening, step: "deciding", round: 2, order: [1, 2, 3], players }, 0);
}
