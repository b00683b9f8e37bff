import { at, type FaceNumber, present, type Square } from "./basics.ts";
import { applyFace, spendSpin } from "./faces.ts";
import { type Game, type Player, playerAt, type Reward, type ShownFace, withPlayer } from "./position.ts";
import { shownFace } from "./prizes.ts";
import type { Ruleset } from "./ruleset.ts";
import { faceKey, moveTargets } from "./squares.ts";
import { nextToSpin } from "./turn.ts";

function spinner(game: Game): Player {
  return playerAt(game, present(game.spin).seat);
}

/** The face that the stop froze on a square. */
function frozenFace(rules: Ruleset, game: Game, square: Square): ShownFace {
  return shownFace(rules, game, square, at(present(game.spin).faces, square - 1));
}

function litFace(rules: Ruleset, game: Game): ShownFace {
  return frozenFace(rules, game, present(game.spin).square);
}

/** The spin is spent only here, so one that is cut short costs nothing. */
export function stopLight(game: Game, square: Square, faces: readonly FaceNumber[]): Game {
  const player = playerAt(game, present(nextToSpin(game)));
  const { seat, score } = player;
  const spin = { seat, stopped: square, square, faces, scoreBefore: score, won: null, reward: null };
  return { ...withPlayer(game, seat, spendSpin(player)), spin };
}

/** Where the lit face can send the light: nowhere unless it is a move. */
export function squaresOnOffer(rules: Ruleset, game: Game): Square[] {
  const face = litFace(rules, game);
  return face.kind === "move" ? moveTargets(face.move, present(game.spin).square) : [];
}

export function moveLight(game: Game, square: Square): Game {
  return { ...game, spin: { ...present(game.spin), square } };
}

/** For a player who lets the time run out: no Whammy if it can be helped, then most money, then a spin. */
export function bestSquareOnOffer(rules: Ruleset, game: Game): Square {
  const after = (square: Square): Player =>
    applyFace(rules, spinner(game), frozenFace(rules, game, square), null);
  const ranked = squaresOnOffer(rules, game).toSorted((first, second) => {
    const [a, b] = [after(first), after(second)];
    return a.whammies - b.whammies || b.score - a.score || b.earned - a.earned;
  });
  return at(ranked, 0);
}

export function mayLoseAWhammy(rules: Ruleset, game: Game): boolean {
  return litFace(rules, game).kind === "cash-or-lose-whammy" && spinner(game).whammies > 0;
}

/** The lit face takes effect. Add-A-One and Double work once, and are plain prize faces from then on. */
export function takeFace(rules: Ruleset, game: Game, reward: Reward | null): Game {
  const spin = present(game.spin);
  const won = litFace(rules, game);
  const worksOnce = won.kind === "add-a-one" || won.kind === "double";
  return {
    ...withPlayer(game, spin.seat, applyFace(rules, spinner(game), won, reward)),
    spin: { ...spin, won, reward },
    spent: worksOnce ? [...game.spent, faceKey(spin.square, at(spin.faces, spin.square - 1))] : game.spent,
  };
}
