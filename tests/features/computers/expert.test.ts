import { describe, expect, it } from "vitest";
import { decisions } from "../../../benchmarks/players/positions.ts";
import { summarize } from "../../../machines/rules/summary.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { weighMoves } from "../../../src/features/computers/expert/weigh.ts";
import { boardMove } from "../../../src/features/computers/levels.ts";
import { simulate } from "../../../src/features/computers/simulate.ts";
import { simulateOnThreads } from "../../../src/features/computers/simulate-on-threads.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { writeSheet } from "../../../src/formats/sheets/write.ts";
import { UserError } from "../../../src/system/user-error.ts";
import { program } from "../../../src/words/en/program.ts";
import { landOn, stage, toTheBoard } from "../../support/stage.ts";

const tv = loadRuleset("tv");
const positionOf = (lines) => replaySheet(`rules tv\n${lines}`, () => tv).position;
const nameOf = (move) => (move.to ? `pass to ${move.to}` : move.type);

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
    const wins = simulate(simulation, program, ({ levels, plays, end }) => {
      firstSeats.push(levels[0]);
      const { position } = replaySheet(
        writeSheet({ rules: "tv", ties: "seat", names: levels }, plays),
        () => tv,
      );
      expect(summarize(tv, position)).toEqual(summarize(tv, end));
    });
    expect(firstSeats.slice(0, 4)).toEqual(["expert", "casual", "reckless", "expert"]);
    expect(simulate(simulation, program)).toEqual(wins);
    expect(wins[0] + wins[1] + wins[2]).toBeCloseTo(1);
  });

  it("gives the same shares on three threads as on one", async () => {
    const simulation = { rules: tv, players: ["expert", "casual", "reckless"], games: 40, seed: 7 };
    expect(await simulateOnThreads(simulation, program, 3)).toEqual(simulate(simulation, program));
  });

  it("tells the user of a game that never ends, from a thread too", async () => {
    const again = { kind: "cash", amount: 1, spin: true };
    const rounds = tv.rounds.map((round) => ({
      ...round,
      squares: round.squares.map(() => [again, again, again]),
    }));
    const simulation = {
      rules: { ...tv, rounds },
      players: ["reckless", "reckless", "reckless"],
      games: 2,
      seed: 1,
    };
    const error = await simulateOnThreads(simulation, program, 2).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain("Give its board fewer extra spins");
  });

  it("finds the expert well above par against two reckless players", () => {
    const [expert] = simulate(
      {
        rules: tv,
        players: ["expert", "reckless", "reckless"],
        games: 300,
        seed: 1,
      },
      program,
    );
    expect(expert).toBeGreaterThan(0.37);
  });
});

it.each(["tv", "tv-1983", "quick", "classroom", "chat"])("weighs a press on the %s board", (name) => {
  const rules = loadRuleset(name);
  for (const position of [1, 2, 3, 12].flatMap((spins) => decisions(rules, spins, 1)))
    expect(weighMoves(rules, position, { thorough: true }).map(({ move }) => move.type)).toContain("press");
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
