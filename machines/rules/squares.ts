import { at, type FaceNumber, type Square } from "./basics.ts";
import type { Face, Move } from "./ruleset.ts";

export const SQUARE_COUNT = 18;
export const FACES_PER_SQUARE = 3;
export const SQUARES: readonly Square[] = Array.from({ length: SQUARE_COUNT }, (_, index) => index + 1);

const CORNERS: readonly Square[] = [1, 6, 10, 15];
const BIG_BUCKS_SQUARE = 4;

/** For each square, the one straight across the grid. A corner faces the opposite corner. */
const ACROSS: readonly Square[] = [10, 14, 13, 12, 11, 15, 18, 17, 16, 1, 5, 4, 3, 2, 6, 9, 8, 7];

function along(from: Square, steps: number): Square {
  return ((from - 1 + steps + SQUARE_COUNT) % SQUARE_COUNT) + 1;
}

/** Where a move can take the light. With more than one square, the player picks. */
export function moveTargets(move: Move, from: Square): Square[] {
  switch (move) {
    case "big-bucks":
      return [BIG_BUCKS_SQUARE];
    case "back-two":
      return [along(from, -2)];
    case "advance-two":
      return [along(from, 2)];
    case "across":
      return [at(ACROSS, from - 1)];
    case "move-one":
      return [along(from, -1), along(from, 1)];
    case "pick-corner":
      return CORNERS.filter((corner) => corner !== from);
  }
}

export function faceKey(square: Square, face: FaceNumber): string {
  return `${square}.${face}`;
}

/** Each move that can reach another move. A board with any is invalid. */
export function chainedMoves(squares: readonly (readonly Face[])[]): { from: Square; to: Square }[] {
  const hasMove = (square: Square): boolean => at(squares, square - 1).some((face) => face.kind === "move");
  return SQUARES.flatMap((from) =>
    at(squares, from - 1)
      .flatMap((face) => (face.kind === "move" ? moveTargets(face.move, from) : []))
      .filter(hasMove)
      .map((to) => ({ from, to })),
  );
}

/** The squares run clockwise round the rim of a grid six wide and five high. Both count from 0, at its top left. */
export function cellOf(square: Square): { readonly column: number; readonly row: number } {
  if (square <= 6) return { column: square - 1, row: 0 };
  if (square <= 10) return { column: 5, row: square - 6 };
  if (square <= 15) return { column: 15 - square, row: 4 };
  return { column: 0, row: 19 - square };
}
