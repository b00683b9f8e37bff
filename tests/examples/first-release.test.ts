import { expect, test } from "vitest";
import { replaySheet, summarize } from "../../src/exports/index.ts";
import { ownRules, playToFirstStop } from "./first-release.ts";

test("a ruleset with only the first release's keys has buzzers, and gives no spins away", () => {
  const { players } = summarize(ownRules, playToFirstStop());
  expect(players.map(({ score, earned }) => [score, earned])).toEqual([
    [0, 0],
    [500, 2],
    [0, 0],
  ]);
});

test("a score sheet with a buzz replays under such a ruleset", () => {
  const { position } = replaySheet(
    "rules own\nplayers Ann, Bo, Cy\nquestion right buzz-right wrong\n",
    () => ownRules,
  );
  expect(position.players.map((player) => player.earned)).toEqual([1, 3, 0]);
});
