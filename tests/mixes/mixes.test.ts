import { expect, test } from "vitest";
import { playEvening } from "./evening.ts";
import { Hall } from "./hall.ts";
import { coveringMixes, PAIRS, pairsIn, titleOf } from "./table.ts";

/** `MIXES_SEED=2 npx vitest run tests/mixes` draws other mixes and other moments. */
const SEED = Number(process.env.MIXES_SEED ?? 1);
const MIXES = coveringMixes(SEED);

test("the mixes hold every pair of modes that can meet", () => {
  expect(new Set(MIXES.flatMap(pairsIn))).toEqual(new Set(PAIRS));
  console.log(`${MIXES.length} mixes hold ${PAIRS.length} pairs`);
});

test.each(MIXES.map((mix, index) => [titleOf(mix), mix, index]))("%s", (_, mix, index) =>
  playEvening(new Hall(mix, SEED * 1000 + index)),
);
