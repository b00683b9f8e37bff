import { expect, test } from "vitest";
import { flawOf } from "../../../machines/rules/playable.ts";
import { cash, rulesNamed } from "./sheet.ts";

const MOVE = { kind: "move", move: "back-two" };
const ADD_A_ONE = { kind: "add-a-one" };
const DOUBLE = { kind: "double", spin: true };
const times = (count, face) => Array(count).fill(face);

/** Each round is a list of faces, whose last fills the rest of the board. */
function flawWith(rounds, prize = 1) {
  const roundOf = (faces) => ({
    questions: 1,
    prizes: [{ name: "Mug", value: prize, stock: null }],
    squares: Array.from({ length: 18 }, (_, square) =>
      [0, 1, 2].map((face) => faces[3 * square + face] ?? faces.at(-1)),
    ),
  });
  return flawOf({ ...rulesNamed("tv"), rounds: rounds.map(roundOf) });
}

test.each([
  ["only extra spins", [[cash(5, true)]], 1],
  ["moves between extra spins", [[cash(5)], [MOVE, cash(5, true)]], 2],
])("a round of %s never ends", (_, rounds, round) => {
  expect(flawWith(rounds)).toEqual({ kind: "endless", round });
});

test.each([cash(5), DOUBLE, { kind: "whammy" }])("one face of %j lets a round end", (face) => {
  expect(flawWith([[face, cash(5, true)]])).toBeNull();
});

// A hundred spins of 9,000 stay exact when multiplied by 10^10 or 2^33, and no further.
test.each([
  [10, ADD_A_ONE],
  [33, DOUBLE],
])("scores stay exact with %i faces of %j, and not with one more", (most, face) => {
  const rounds = (count, richest) => [[...times(count, face), cash(richest), cash(1)]];
  const tooMany = { kind: "uncountable", faces: most + 1 };
  expect(flawWith(rounds(most, 9000))).toBeNull();
  expect(flawWith(rounds(most + 1, 9000))).toEqual(tooMany);
  expect(flawWith(rounds(most + 1, 1), 9000)).toEqual(tooMany);
});
