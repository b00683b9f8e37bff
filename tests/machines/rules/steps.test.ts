import { expect, test } from "vitest";
import { buzzing, deciding, played, spinning } from "./sheet.ts";

const BUZZ = { type: "BUZZ", seat: 1 };
const ANSWER = { type: "ANSWER", seat: 1, said: null };
const JUDGE = { type: "JUDGE", text: "Rome", right: false };
const OPEN_BOARD = { type: "OPEN_BOARD", lot: [1, 2, 3], draw: 0 };
const NO_QUESTIONS = { type: "TRIM", questions: [0, 4] };
const NO_SPINS = { type: "TRIM", spins: [0, 0, 0] };
const TWO_SPINS = { type: "CORRECT", seat: 1, earned: 2 };
const stop = (square, face) => ({ type: "STOP", square, faces: Array(18).fill(face) });

const ready = () => played("");

// The window is what tells a second click, or a late time-up, from a fresh one.
test.each([
  ["ready reading buzzing answering judging", ready, "SHOW_QUESTION", "OPEN_BUZZERS", BUZZ, ANSWER],
  ["buzzing picking picked revealed ready", buzzing, "TIME_UP", "TIME_UP", "REVEAL", "NEXT"],
  [
    "buzzing answering judging picking picking ready",
    buzzing,
    BUZZ,
    ANSWER,
    JUDGE,
    JUDGE,
    "REPLACE_QUESTION",
  ],
  ["ready ready tally intro ready", ready, "REPLACE_QUESTION", NO_QUESTIONS, OPEN_BOARD, "NEXT"],
  ["deciding deciding deciding over", deciding, TWO_SPINS, { type: "PASS", seat: 1, to: 2 }, NO_SPINS],
  ["deciding intro", () => deciding({ round: 1 }), { ...TWO_SPINS, earned: 0 }],
  ["deciding spinning deciding", deciding, { type: "PRESS", seat: 1 }, "INTERRUPT"],
  ["spinning moving landed deciding", spinning, stop(9, 3), "TIME_UP", "NEXT"],
  ["spinning moving choosing landed", spinning, stop(6, 2), { type: "MOVE", seat: 1, square: 15 }, "TIME_UP"],
  ["spinning choosing landed", spinning, stop(15, 2), { type: "CHOOSE", seat: 1, reward: "cash" }],
])("each step opens a later window: %s", (steps, start, ...events) => {
  const games = [start()];
  for (const event of events) games.push(games.at(-1).send(event));
  expect(games.map((game) => game.step).join(" ")).toBe(steps);
  for (const [index, game] of games.slice(1).entries())
    expect(game.window).toBeGreaterThan(games[index].window);
});
