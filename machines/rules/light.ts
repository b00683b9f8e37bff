import { at, type FaceNumber, oneOf, type Random, type Square, shuffled } from "./basics.ts";
import type { Face, Ruleset } from "./ruleset.ts";
import { FACES_PER_SQUARE, SQUARE_COUNT, SQUARES } from "./squares.ts";

type Board = readonly (readonly Face[])[];

/** The most hops that are dealt for a spin. One that outlasts them goes round them again. */
export const DEALT_HOPS = 200;
/** The most sets of faces in them, which is what an Arduino has room for. */
const DEALT_SETS = 40;
const FACE_CHANGE_MS = 1000;

/** How many hops a set of faces lasts. */
export function hopsPerFaceSet(rules: Ruleset): number {
  return Math.ceil(FACE_CHANGE_MS / rules.hopMs);
}

/** The five fixed loops of 1983, from Steve Yoder's board pages. */
const PATTERNS: readonly (readonly Square[])[] = [
  [3, 16, 13, 10, 18, 8, 6, 14, 7, 5, 15, 11, 17, 2, 12, 1, 9, 4],
  [5, 18, 11, 13, 3, 6, 15, 7, 1, 9, 14, 16, 10, 2, 4, 12, 17, 8],
  [11, 6, 10, 12, 1, 4, 14, 16, 2, 9, 17, 8, 13, 15, 3, 7, 18, 5],
  [17, 10, 15, 13, 2, 8, 18, 16, 12, 3, 5, 11, 7, 4, 1, 9, 14, 6],
  [18, 16, 10, 5, 11, 9, 2, 13, 17, 7, 4, 15, 12, 8, 6, 3, 1, 14],
];

/** The lit square, and the face that every square shows meanwhile. */
export interface Hop {
  readonly square: Square;
  readonly faces: readonly FaceNumber[];
}

/** A square's face numbers, with the Whammies apart from the rest. */
interface SortedFaces {
  readonly whammies: readonly FaceNumber[];
  readonly others: readonly FaceNumber[];
}

function sortFaces(board: Board): SortedFaces[] {
  return board.map((faces) => {
    const numbers = faces.map((_, index) => index + 1);
    const whammies = numbers.filter((face) => at(faces, face - 1).kind === "whammy");
    return { whammies, others: numbers.filter((face) => !whammies.includes(face)) };
  });
}

function dealSorted(board: readonly SortedFaces[], random: Random): FaceNumber[] {
  const dealt = SQUARES.slice();
  let place = random(FACES_PER_SQUARE);
  for (const square of shuffled(SQUARES, random)) {
    const { whammies, others } = at(board, square - 1);
    place += whammies.length;
    dealt[square - 1] = oneOf(place >= FACES_PER_SQUARE ? whammies : others, random);
    place %= FACES_PER_SQUARE;
  }
  return dealt;
}

/**
 * Lays the board's Whammies in a row, square by square in a random order, and shows every third. So each set
 * has a third of them, and each of a square's faces is equally likely.
 */
export function dealFaces(board: Board, random: Random): FaceNumber[] {
  return dealSorted(sortFaces(board), random);
}

const OTHER_SQUARES = SQUARES.map((lit) => SQUARES.filter((square) => square !== lit));

/** For each square, all the squares that have as many Whammies. */
function kindsOf(board: readonly SortedFaces[]): Square[][] {
  const counts = board.map(({ whammies }) => whammies.length);
  return counts.map((count) => SQUARES.filter((square) => counts[square - 1] === count));
}

/**
 * Any square but the lit one. A plain draw would make the hop after a Whammy safer (2 in 17, not 3 in 18), and
 * a sharp player can stop on the next hop. So the draw picks only the kind of square, by its count of Whammies,
 * and among those a showing Whammy gets its full share. Taken over all sets of faces, each square still
 * follows each other equally often.
 */
function nextSquare(kinds: Square[][], showsWhammy: boolean[], lit: Square, random: Random): Square {
  const drawn = oneOf(at(OTHER_SQUARES, lit - 1), random);
  const kind = at(kinds, drawn - 1);
  const open = kind.filter((square) => square !== lit);
  const showing = kind.filter((square) => showsWhammy[square - 1]).length;
  const whammy = random(SQUARE_COUNT * open.length) < showing * (SQUARE_COUNT - 1);
  const fitting = open.filter((square) => showsWhammy[square - 1] === whammy);
  return fitting.length > 0 ? oneOf(fitting, random) : drawn;
}

/** A spin's hops and faces, dealt together so that the hop which is latched fixes both. */
export function dealSpin(rules: Ruleset, round: number, random: Random): Hop[] {
  const board = sortFaces(at(rules.rounds, round - 1).squares);
  const kinds = kindsOf(board);
  const hopsPerSet = hopsPerFaceSet(rules);
  const most = Math.min(DEALT_HOPS, DEALT_SETS * hopsPerSet);
  const loop = rules.light === "patterns" ? oneOf(PATTERNS, random) : null;
  const start = random(SQUARE_COUNT);
  const length = loop ? most - (most % SQUARE_COUNT) : most;
  const dealSet = (): { faces: FaceNumber[]; showsWhammy: boolean[] } => {
    const faces = dealSorted(board, random);
    return { faces, showsWhammy: board.map(({ whammies }, index) => whammies.includes(at(faces, index))) };
  };
  let set = dealSet();
  let square = at(loop ?? SQUARES, start);
  const hops = Array.from({ length }, (_, index): Hop => {
    if (index > 0) {
      if (index % hopsPerSet === 0) set = dealSet();
      square = loop
        ? at(loop, (start + index) % SQUARE_COUNT)
        : nextSquare(kinds, set.showsWhammy, square, random);
    }
    return { square, faces: set.faces };
  });
  // Going round again must not light a square twice running.
  return at(hops, 0).square === square ? dealSpin(rules, round, random) : hops;
}
