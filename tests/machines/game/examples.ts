// Examples of each event, legal and illegal, for the search to try in every state that listens for it.

import { shuffled } from "../../../machines/rules/basics.ts";
import { dealChoices } from "../../../machines/rules/choices.ts";
import { dealSpin } from "../../../machines/rules/light.ts";
import { seatsOf } from "../../../machines/rules/position.ts";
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

const eachSeat = (game, more = {}) => seatsOf(game).map((seat) => ({ seat, ...more }));

/** A seat that the game lacks. No command can name a seventh, so with six it is a seat like any other. */
const seatTooMany = ({ players }) => Math.min(6, players.length + 1);

/** For a player alone, that is a seat that the game lacks. */
const seatAfterTurn = (game) => (turnOf(game) % Math.max(2, game.players.length)) + 1;

/** The player whose turn it is, and one whose turn it is not. */
const inAndOutOfTurn = (game) => [{ seat: turnOf(game) }, { seat: seatAfterTurn(game) }];

export const EXAMPLES = {
  NEXT: () => [{ draw: 1 }],
  SHOW_QUESTION: (game) => [{ choices: dealChoices(QUESTIONS[game.questionIndex], fixedRandom) }],
  REPLACE_QUESTION: () => [{}],
  OPEN_BUZZERS: () => [{}],
  BUZZ: (game) => eachSeat(game),
  ANSWER: (game) => eachSeat(game, { said: null }),
  JUDGE: (game) => [
    { text: "near enough", right: true },
    { text: "a wild guess", right: false },
    { text: QUESTIONS[game.questionIndex].answer, right: false },
  ],
  PICK: (game) => [
    ...seatsOf(game).map((seat) => ({ seat, choice: ((seat - 1) % 3) + 1 })),
    { seat: game.players.length, choice: 4 },
  ],
  REVEAL: () => [{}],
  OPEN_BOARD: (game) => [{ lot: shuffled(seatsOf(game), fixedRandom), draw: 1 }],
  PRESS: inAndOutOfTurn,
  PASS: (game) => [...inAndOutOfTurn(game), { seat: turnOf(game), to: seatAfterTurn(game) }],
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
  RENAME: (game) => [
    { seat: 1, name: "Di" },
    { seat: seatTooMany(game), name: "Di" },
  ],
  CORRECT: ({ players }) => [
    { seat: 1, earned: 2 },
    { seat: 1, passed: 1 },
    { seat: 1, whammies: 3 },
    { seat: players.findLast((player) => !player.out)?.seat ?? 1, whammies: 4 },
    { seat: seatTooMany({ players }), score: 500 },
  ],
  TRIM: ({ asked, round, quota, players }) => [
    { questions: quota.with(round - 1, asked) },
    { spins: players.map(() => 0) },
    { questions: [99, 99] },
  ],
};
