import { describe, expect, it } from "vitest";
import { decisions } from "../../../benchmarks/players/positions.ts";
import { seatsUpTo } from "../../../machines/rules/basics.ts";
import { summarize } from "../../../machines/rules/summary.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { lookingAhead } from "../../../src/features/computers/expert/effort.ts";
import { lookAhead } from "../../../src/features/computers/expert/look-ahead.ts";
import { Search } from "../../../src/features/computers/expert/search.ts";
import { boardMove } from "../../../src/features/computers/levels.ts";
import { simulate } from "../../../src/features/computers/simulate.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { writeSheet } from "../../../src/formats/sheets/write.ts";
import { program } from "../../../src/words/en/program.ts";
import { goTo, stage } from "../../support/stage.ts";

const tv = loadRuleset("tv");
const sum = (numbers) => numbers.reduce((a, b) => a + b);

function positionOf(round, scores, earned, whammies = scores.map(() => 0)) {
  const line = `position round=${round} scores=${scores} earned=${earned} whammies=${whammies}`;
  return replaySheet(`rules tv\nseats ${scores.length}\n${line}`, () => tv).position;
}

it("with three seats, the look-ahead for any number gives the chances that the three-seat search does", () => {
  for (const position of decisions(tv, 12, 8).filter(({ step }) => step === "deciding")) {
    const expected = new Search(tv, position, [], lookingAhead(1)).press(position);
    const found = lookAhead(tv, position, [], 1).press(position);
    for (const [index, share] of found.entries()) expect(share).toBeCloseTo(expected[index], 2);
  }
});

describe("the expert, with other than three seats", () => {
  it.each([
    ["far ahead of one", [50_000, 0], [1, 0], "pass"],
    ["far behind one", [1000, 9000], [2, 0], "press"],
    ["far ahead of five", [50_000, 0, 0, 0, 900, 0], [1, 0, 0, 0, 0, 0], "pass"],
    ["behind the sixth", [5000, 0, 0, 0, 0, 6000], [1, 0, 0, 0, 0, 0], "press"],
  ])("%s", (_, scores, earned, type) => {
    expect(boardMove(["expert"], tv, positionOf(2, scores, earned)).type).toBe(type);
  });

  it.each([
    ["with nothing", 2, 0, 0, "press"],
    ["with round 2 to come", 1, 50_000, 0, "press"],
    ["with much to lose", 2, 50_000, 0, "walk-away"],
    ["one Whammy from out", 1, 500, 3, "walk-away"],
  ])("alone and %s, as casual too", (_, round, score, whammies, type) => {
    const position = positionOf(round, [score], [2], [whammies]);
    expect(["expert", "casual"].map((level) => boardMove([level], tv, position).type)).toEqual([type, type]);
  });
});

it.each([
  [1, "tv"],
  [2, "prop"],
  [4, "whole-class"],
  [5, "quick"],
  [6, "tv"],
])("a simulation of %i seats on %s leaves sheets that replay", (seats, name) => {
  const rules = loadRuleset(name);
  const players = ["expert", "casual", "reckless", "expert", "casual", "reckless"].slice(0, seats);
  const wins = simulate({ rules, players, games: 4, seed: 3 }, program, ({ levels, plays, end }) => {
    const { position } = replaySheet(
      writeSheet({ rules: name, ties: rules.ties, names: levels }, plays),
      () => rules,
    );
    expect(summarize(rules, position)).toEqual(summarize(rules, end));
  });
  expect(wins).toHaveLength(seats);
  expect(sum(wins)).toBeCloseTo(1);
});

it.each([1, 2, 6])("advice gives each of %i seats a chance", async (seats) => {
  const on = await stage();
  on.must({ type: "new-game", players: seatsUpTo(seats).map((seat) => `P${seat}`) });
  goTo(on, "tally");
  for (const seat of seatsUpTo(seats)) on.must({ type: "correct", seat, earned: 2 });
  on.must("next");
  await on.must({ type: "advice", on: true });
  const { chances, moves } = on.show.hostView().advice.advice;
  expect(chances).toHaveLength(seats);
  expect(sum(chances)).toBeCloseTo(1, 1);
  expect(moves).toHaveLength(Math.max(2, seats));
});
