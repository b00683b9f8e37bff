import { at, type FaceNumber, type Square } from "./basics.ts";
import { type Game, roundOf, type ShownFace } from "./position.ts";
import type { Face, ListedPrize, Prize, Ruleset } from "./ruleset.ts";
import { faceKey, SQUARES } from "./squares.ts";

/** A face as the ruleset has it, or the plain prize face that it has turned into. */
export function liveFace(rules: Ruleset, game: Game, square: Square, face: FaceNumber): Face {
  if (game.spent.includes(faceKey(square, face))) return { kind: "prize" };
  return at(at(roundOf(rules, game).squares, square - 1), face - 1);
}

export function totalValue(prizes: readonly Prize[]): number {
  return prizes.reduce((sum, prize) => sum + prize.value, 0);
}

export function meanPrizeValue(prizes: readonly Prize[]): number {
  return Math.round(totalValue(prizes) / prizes.length);
}

export function shownFace(rules: Ruleset, game: Game, square: Square, face: FaceNumber): ShownFace {
  const live = liveFace(rules, game, square, face);
  if (live.kind !== "prize") return live;
  const prize = game.shelf[faceKey(square, face)];
  if (prize) return { kind: "prize", ...prize };
  return { kind: "cash", amount: meanPrizeValue(roundOf(rules, game).prizes), spin: false };
}

function prizesInStock(rules: Ruleset, game: Game): ListedPrize[] {
  const held = game.players.flatMap((player) => player.prizes);
  return roundOf(rules, game).prizes.filter(
    ({ name, stock }) => stock === null || held.filter((prize) => prize.name === name).length < stock,
  );
}

function prizeFaces(rules: Ruleset, game: Game): string[] {
  const listed: string[] = [];
  roundOf(rules, game).squares.forEach((faces, square) => {
    faces.forEach((face, index) => {
      if (face.kind === "prize") listed.push(faceKey(square + 1, index + 1));
    });
  });
  return [...listed, ...game.spent];
}

/**
 * Puts a prize on every prize face that lacks one in stock, and a different one on the face just won.
 * A prize is shown twice only when every other is on show too. `draw` picks among equals.
 */
export function restock(rules: Ruleset, game: Game, draw: number): Game {
  const inStock = prizesInStock(rules, game);
  const won = game.spin && faceKey(game.spin.square, at(game.spin.faces, game.spin.square - 1));
  const shelf = { ...game.shelf };
  for (const key of prizeFaces(rules, game)) {
    const old = shelf[key]?.name;
    if (key !== won && inStock.some((prize) => prize.name === old)) continue;
    const others = inStock.filter((prize) => prize.name !== old);
    const candidates = others.length > 0 ? others : inStock;
    const showings = (prize: Prize): number =>
      Object.values(shelf).filter((shown) => shown?.name === prize.name).length;
    const fewest = Math.min(...candidates.map(showings));
    const rarest = candidates.filter((prize) => showings(prize) === fewest);
    const prize = rarest[draw % rarest.length];
    shelf[key] = prize ? { name: prize.name, value: prize.value } : null;
  }
  return { ...game, shelf };
}

/** Before a board half has drawn its prizes, the board shows a sample of them. */
export function stocked(rules: Ruleset, game: Game): Game {
  return Object.keys(game.shelf).length > 0 ? game : restock(rules, game, 0);
}

/** Eighteen squares of three faces. */
export function shownBoard(rules: Ruleset, game: Game): ShownFace[][] {
  const shown = stocked(rules, game);
  return SQUARES.map((square) => [1, 2, 3].map((face) => shownFace(rules, shown, square, face)));
}
