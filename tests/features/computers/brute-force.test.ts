import { describe, expect, it } from "vitest";
import { decisions } from "../../../benchmarks/players/positions.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { exact } from "../../../src/features/computers/expert/effort.ts";
import { weighMoves, weighWith } from "../../../src/features/computers/expert/weigh.ts";
import { boardMove } from "../../../src/features/computers/levels.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { bruteForce } from "./brute-force.ts";

const tv = loadRuleset("tv");
const EXPERTS = ["expert", "expert", "expert"];
const nameOf = (move) => [move.type, move.to ?? move.square ?? move.reward].join(" ").trim();
const byName = (options) =>
  Object.fromEntries(
    options.map(({ move, chance, shares }) => [nameOf(move), chance ?? shares[move.seat - 1]]),
  );
const positionOf = (fields) => replaySheet(`rules tv\nposition round=2 ${fields}`, () => tv).position;
const best = (chances) => Math.max(...Object.values(chances));

function withFaces(rules, change) {
  const rounds = rules.rounds.map((round) => ({
    ...round,
    squares: round.squares.map((faces) => faces.map(change)),
  }));
  return { ...rules, rounds };
}

describe("without its rounding, the search gives brute force's chances", () => {
  it.each([
    [1, 1, 24, 9],
    [1, 2, 4, 9],
    // A tie with the third player on the last spin is all that the search leaves out.
    [2, 1, 8, 3],
    [3, 0, 4, 9],
  ])("with %d spins left and %d more to be won", (spins, extraSpins, count, digits) => {
    const level = positionOf(`scores=750,750,750 earned=0,${spins},0 whammies=0,3,1`);
    for (const [index, position] of [...decisions(tv, spins, count), level].entries()) {
      const neverPass = [index % 3 === 1, false, index % 2 === 1];
      const expected = byName(bruteForce(tv, position, extraSpins, neverPass));
      const found = byName(weighWith(tv, position, neverPass, exact(extraSpins)));
      expect(Object.keys(found).sort()).toEqual(Object.keys(expected).sort());
      for (const name in expected) expect(found[name]).toBeCloseTo(expected[name], digits);
    }
  });
});

describe("the expert makes brute force's choices", () => {
  function expectSameChoices(rules, positions, extraSpins) {
    const chosen = new Set();
    for (const position of positions) {
      const chances = byName(bruteForce(rules, position, extraSpins));
      const move = boardMove(EXPERTS, rules, position);
      expect(chances[nameOf(move)]).toBeCloseTo(best(chances), 9);
      chosen.add(move.type);
    }
    expect([...chosen]).toEqual(expect.arrayContaining(["press", "pass"]));
  }

  it.each([
    [1, 60],
    [2, 40],
    [3, 12],
  ])("with %d spins left, on a board with no extra spins", (spins, count) => {
    const rules = withFaces(tv, (face) => (face.spin ? { ...face, spin: false } : face));
    expectSameChoices(rules, decisions(rules, spins, count), 0);
  });

  it.each([
    [1, 3, 6],
    [2, 1, 12],
    [3, 1, 2],
  ])("with %d spins left on the tv board, where brute force follows %d more", (spins, extraSpins, count) => {
    const ahead = positionOf(`scores=24000,9000,2500 earned=${spins},0,0 whammies=1,1,0`);
    expectSameChoices(tv, [...decisions(tv, spins, count), ahead], extraSpins);
  });
});

describe("the search's rounding", () => {
  it("leaves the last spin's chances within a fifth of a point of brute force", () => {
    for (const position of decisions(tv, 1, 2)) {
      const expected = byName(bruteForce(tv, position, 4));
      const found = byName(weighMoves(tv, position, { thorough: true }));
      for (const name in expected) expect(Math.abs(found[name] - expected[name])).toBeLessThan(0.002);
    }
  });

  it("follows a ruleset's money, so that a board of ten times the sums is played alike", () => {
    const tenfold = withFaces(tv, (face) =>
      "amount" in face ? { ...face, amount: face.amount * 10 } : face,
    );
    const times10 = (prize) => prize && { ...prize, value: prize.value * 10 };
    const rules = {
      ...tenfold,
      rounds: tenfold.rounds.map((round) => ({ ...round, prizes: round.prizes.map(times10) })),
    };
    for (const position of decisions(tv, 3, 3)) {
      const players = position.players.map((player) => ({ ...player, score: player.score * 10 }));
      const shelf = Object.fromEntries(
        Object.entries(position.shelf).map(([key, prize]) => [key, times10(prize)]),
      );
      const found = byName(weighMoves(rules, { ...position, players, shelf }));
      for (const [name, chance] of Object.entries(byName(weighMoves(tv, position))))
        expect(found[name]).toBeCloseTo(chance, 3);
    }
  });

  it.each(["tv", "quick", "classroom", "chat"])("shares out one whole game in %s", (name) => {
    const rules = loadRuleset(name);
    for (const position of [1, 2, 3].flatMap((spins) => decisions(rules, spins, 3))) {
      for (const { shares } of weighMoves(rules, position)) {
        expect(Math.min(...shares)).toBeGreaterThan(-1e-9);
        expect(shares[0] + shares[1] + shares[2]).toBeCloseTo(1, 6);
      }
    }
  });
});
