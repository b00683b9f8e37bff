// The tests that face each mutant, in one file because vitest pays to start each, and the quickest first.
// The generated paths are left out: they come from the chart, so a mutant would bend them to fit itself.

import { describe, test } from "vitest";

const RULES = ["board", "questions", "repairs", "winning", "prizes", "choices", "light"];

const SUITES = [
  ...RULES.map((name) => [name, () => import(`../rules/${name}.test.ts`)]),
  ["referee", () => import("../referee/games.test.ts")],
];

describe.each(SUITES)("%s", async (_, load) => {
  // Stryker takes a file that cannot be loaded for one in which nothing failed.
  await load().catch((error) => test("loads", () => Promise.reject(error)));
});
