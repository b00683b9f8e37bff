import { describe, expect, it } from "vitest";
import { summarize } from "../../machines/rules/summary.ts";
import { loadRuleset } from "../../src/content/rulesets/load.ts";
import { replaySheet } from "../../src/content/sheets/replay.ts";
import { writeSheet } from "../../src/content/sheets/write.ts";
import { weighMoves } from "../../src/players/expert/weigh.ts";
import { boardMove } from "../../src/players/levels.ts";
import { simulate } from "../../src/players/simulate.ts";
import { seededRandom } from "../../src/system/random.ts";
import { landOn, stage, toTheBoard } from "../support/stage.ts";
import { bruteForce, endGame, withOnePrize } from "./brute-force.ts";

const tv = loadRuleset("tv");
const positionOf = (lines) => replaySheet(`rules tv\n${lines}`, () => tv).position;
const nameOf = (move) => (move.to ? `pass to ${move.to}` : move.type);

describe("the expert against brute force", () => {
  it.each([1, 2, 3])("makes the same choices with %d spins left, on a board with no extra spins", (spins) => {
    const rules = withOnePrize(tv, (face) => (face.spin ? { ...face, spin: false } : face));
    const random = seededRandom(spins);
    const chosen = new Set();
    for (let trial = 0; trial < [60, 20, 4][spins - 1]; trial++) {
      const position = endGame(rules, spins, random);
      const chances = bruteForce(rules, position, spins);
      const move = boardMove(["expert", "expert", "expert"], rules, position);
      chosen.add(move.type);
      expect(chances[nameOf(move)]).toBeCloseTo(Math.max(...Object.values(chances)), 9);
    }
    expect(chosen).toEqual(new Set(["press", "pass"]));
  });

  it("gives the same chances, to a point, where extra spins may run on", () => {
    const rules = withOnePrize(tv);
    const random = seededRandom(4);
    for (let trial = 0; trial < 3; trial++) {
      const position = endGame(rules, 1, random);
      const chances = bruteForce(rules, position, 4);
      for (const { move, shares } of weighMoves(rules, position, { thorough: true })) {
        expect(Math.abs(shares[move.seat - 1] - chances[nameOf(move)])).toBeLessThan(0.01);
      }
    }
  });
});

describe("the levels", () => {
  const ahead = (round, lead) =>
    positionOf(`position round=${round} scores=${lead},0,0 earned=1,0,0 whammies=0,0,0`);

  it.each([
    ["reckless", 2, 50_000, "press"],
    ["casual", 2, 6000, "press"],
    ["casual", 2, 6001, "pass"],
    ["casual", 1, 50_000, "press"],
    ["expert", 2, 50_000, "pass"],
  ])("%s in round %d, %d ahead: %s", (level, round, lead, type) => {
    expect(boardMove([level, null, null], tv, ahead(round, lead)).type).toBe(type);
  });

  it("the expert stops when they are the last one left", () => {
    const position = positionOf("position round=1 scores=0,0,0 earned=2,0,0 whammies=3,4,4");
    expect(boardMove(["expert", null, null], tv, position).type).toBe("walk-away");
  });
});

describe("a simulation", () => {
  it("is the same for one seed, rotates the seats, and leaves sheets that replay", () => {
    const simulation = { rules: tv, players: ["expert", "casual", "reckless"], games: 12, seed: 5 };
    const firstSeats = [];
    const wins = simulate(simulation, ({ levels, plays, end }) => {
      firstSeats.push(levels[0]);
      const { position } = replaySheet(
        writeSheet({ rules: "tv", ties: "seat", names: levels }, plays),
        () => tv,
      );
      expect(summarize(tv, position)).toEqual(summarize(tv, end));
    });
    expect(firstSeats.slice(0, 4)).toEqual(["expert", "casual", "reckless", "expert"]);
    expect(simulate(simulation)).toEqual(wins);
    expect(wins[0] + wins[1] + wins[2]).toBeCloseTo(1);
  });

  it("finds the expert well above par against two reckless players", () => {
    const [expert] = simulate({
      rules: tv,
      players: ["expert", "reckless", "reckless"],
      games: 300,
      seed: 1,
    });
    expect(expert).toBeGreaterThan(0.37);
  });
});

it("lets one person play a whole game against two computers", async () => {
  const on = await stage({ settings: { autoHost: true } });
  const players = [
    "Ann",
    { name: "Sure", computer: { level: "expert", accuracy: 1, buzzMs: 500 } },
    { name: "Lost", computer: { accuracy: 0 } },
  ];
  on.must({ type: "new-game", players });
  on.clock.runUntil(() => on.game().phase === "over");
  const questions = on.show.hostView().log.filter((play) => play.kind === "question");
  expect(questions.map((play) => play.outcomes)).toEqual(Array(8).fill(["-", "buzz-right", "wrong"]));
});

it("advises the host alone, once asked, and never for a step that has passed", async () => {
  const on = await stage();
  toTheBoard(on);
  on.clock.advance(100);
  expect(on.show.hostView().advice).toEqual({ on: false, advice: null });
  on.must({ type: "advice", on: true });
  const { chances, moves } = on.show.hostView().advice.advice;
  expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(1, 1);
  expect(moves.map(({ move }) => nameOf(move)).sort()).toEqual(["pass to 2", "pass to 3", "press"]);
  landOn(on, 1, 3);
  expect(on.show.hostView().advice.advice).toBe(null);
  on.clock.advance(100);
  expect(
    on.show
      .hostView()
      .advice.advice.moves.map(({ move }) => move.square)
      .sort(),
  ).toEqual([18, 2]);
});
