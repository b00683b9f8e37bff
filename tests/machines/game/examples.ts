// Examples of each event, legal and illegal, for the search to try in every state that listens for it.

import { shuffled } from "../../../machines/rules/basics.ts";
import { dealChoices } from "../../../machines/rules/choices.ts";
import { dealSpin } from "../../../machines/rules/light.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { markedQuestions } from "../../support/stage.ts";

export const QUESTIONS = markedQuestions(24);

/** Stands in for chance everywhere but in a spin, so that the model and the product draw alike. */
export const fixedRandom = (bound) => Math.min(1, bound - 1);

const SEEDS_TRIED = 100;
const spins = new Map();

function kindOf(face) {
  return `${face.move ?? face.kind}${face.spin ? "+" : ""}`;
}

/** A seed for the round's spins under which every kind of face is lit soon, and the first hop that lights each. */
export function spinFor(rules, round) {
  const board = rules.rounds[round - 1].squares;
  if (spins.has(board)) return spins.get(board);
  const kinds = [...new Set(board.flat().map(kindOf))];
  const tries = Array.from({ length: SEEDS_TRIED }, (_, seed) => {
    const hops = dealSpin(rules, round, seededRandom(seed));
    const lit = hops.map(({ square, faces }) => kindOf(board[square - 1][faces[square - 1] - 1]));
    return { seed, hops, stops: kinds.map((kind) => lit.indexOf(kind)) };
  });
  const [soonest] = tries
    .filter(({ stops }) => !stops.includes(-1))
    .sort((a, b) => Math.max(...a.stops) - Math.max(...b.stops));
  spins.set(board, soonest);
  return soonest;
}

const eachSeat = (more = {}) => [1, 2, 3].map((seat) => ({ seat, ...more }));

/** The player whose turn it is, and one whose turn it is not. */
const inAndOutOfTurn = (game) => [{ seat: turnOf(game) }, { seat: (turnOf(game) % 3) + 1 }];

export const EXAMPLES = {
  NEXT: () => [{ draw: 1 }],
  SHOW_QUESTION: (game) => [{ choices: dealChoices(QUESTIONS[game.questionIndex], fixedRandom) }],
  REPLACE_QUESTION: () => [{}],
  OPEN_BUZZERS: () => [{}],
  BUZZ: () => eachSeat(),
  ANSWER: () => eachSeat({ said: null }),
  JUDGE: (game) => [
    { text: "near enough", right: true },
    { text: "a wild guess", right: false },
    { text: QUESTIONS[game.questionIndex].answer, right: false },
  ],
  PICK: () => [...[1, 2, 3].map((seat) => ({ seat, choice: seat })), { seat: 3, choice: 4 }],
  REVEAL: () => [{}],
  OPEN_BOARD: () => [{ lot: shuffled([1, 2, 3], fixedRandom), draw: 1 }],
  PRESS: inAndOutOfTurn,
  PASS: (game) => [...inAndOutOfTurn(game), { seat: turnOf(game), to: (turnOf(game) % 3) + 1 }],
  WALK_AWAY: inAndOutOfTurn,
  STOP(game, rules) {
    const { hops, stops } = spinFor(rules, game.round);
    return stops.map((hop) => ({ ...hops[hop], hop }));
  },
  INTERRUPT: () => [{}],
  MOVE: (game) => [
    ...[2, 8, 10, 13, 15, 18].map((square) => ({ seat: turnOf(game), square })),
    { ...inAndOutOfTurn(game)[1], square: 15 },
  ],
  CHOOSE: (game) => [
    ...inAndOutOfTurn(game).map((who) => ({ ...who, reward: "lose-whammy" })),
    { seat: turnOf(game), reward: "cash" },
  ],
  TIME_UP: ({ window }) => [{ window }, { window: window - 1 }],
  RENAME: () => [
    { seat: 1, name: "Di" },
    { seat: 4, name: "Di" },
  ],
  CORRECT: ({ players }) => [
    { seat: 1, earned: 2 },
    { seat: 1, passed: 1 },
    { seat: 1, whammies: 3 },
    { seat: players.findLast((player) => !player.out)?.seat ?? 1, whammies: 4 },
    { seat: 4, score: 500 },
  ],
  TRIM: ({ asked, round, quota }) => [
    { questions: quota.with(round - 1, asked) },
    { spins: [0, 0, 0] },
    { questions: [99, 99] },
  ],
};
