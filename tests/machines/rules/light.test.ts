import { describe, expect, test } from "vitest";
import { DEALT_HOPS, dealFaces, dealSpin } from "../../../machines/rules/light.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { expectEven, expectShare, tally } from "./chi-square.ts";
import { rulesNamed, tvWith } from "./sheet.ts";

const WHAMMY = { kind: "whammy" };
const CASH = { kind: "cash", amount: 1, spin: false };

function spinsOf(rules, round, count) {
  const random = seededRandom(round);
  return Array.from({ length: count }, () => dealSpin(rules, round, random));
}

const whammiesIn = (board, faces) => faces.filter((face, at) => board[at][face - 1].kind === "whammy").length;

describe("a spin", () => {
  test.each([
    [150, 7, DEALT_HOPS],
    [250, 4, 160],
  ])("with hops of %i ms, deals new faces every %i hops, about once a second", (hopMs, hopsPerSet, dealt) => {
    const [hops] = spinsOf(tvWith({ hopMs }), 1, 1);
    expect(hops).toHaveLength(dealt);
    const changes = hops.flatMap((hop, at) => (`${hop.faces}` === `${hops[at - 1]?.faces}` ? [] : [at]));
    expect(changes).toEqual([...hops.keys()].filter((at) => at % hopsPerSet === 0));
  });

  test("never lights a square twice running, even when it goes round again", () => {
    const twice = (hops) => hops.some((hop, at) => hop.square === hops.at(at - 1).square);
    expect(spinsOf(rulesNamed("tv"), 1, 100).filter(twice)).toEqual([]);
  });

  test.each([1, 2])("in round %i shows three of the nine Whammies in every set", (round) => {
    const rules = rulesNamed("tv");
    const sets = spinsOf(rules, round, 10).flat();
    expect(new Set(sets.map(({ faces }) => whammiesIn(rules.rounds[round - 1].squares, faces)))).toEqual(
      new Set([3]),
    );
  });

  const lopsided = tvWith({ squares: { 2: [WHAMMY, CASH, WHAMMY], 4: [WHAMMY, WHAMMY, WHAMMY] } });

  test("shows as near a third as may be on a lopsided board, and favours no face", () => {
    const [random, board] = [seededRandom(3), lopsided.rounds[0].squares];
    const sets = Array.from({ length: 3000 }, () => dealFaces(board, random));
    expect(new Set(sets.map((faces) => whammiesIn(board, faces)))).toEqual(new Set([4, 5]));
    const counts = new Map();
    for (const faces of sets) for (const [at, face] of faces.entries()) tally(counts, 3 * at + face);
    expectEven(counts, 54);
  });

  test("does not lead from one square of Whammies to another more than to any other", () => {
    const squares = Object.fromEntries(
      Array.from({ length: 18 }, (_, at) => [at + 1, Array(3).fill(at < 2 ? WHAMMY : CASH)]),
    );
    const following = spinsOf(tvWith({ squares }), 1, 100).flatMap((hops) =>
      hops.slice(1).filter((_, at) => hops[at].square <= 2),
    );
    expectShare(following.filter((hop) => hop.square <= 2).length, following.length, 1 / 17);
  });

  test("favours no square on a lopsided board", () => {
    const counts = new Map();
    for (const { square } of spinsOf(lopsided, 1, 100).flat()) tally(counts, square);
    expectEven(counts, 18);
  });
});

test("the patterns are the five loops of 1983, from any starting square", () => {
  const spins = spinsOf(tvWith({ light: "patterns" }), 1, 150).map((hops) => hops.map((hop) => hop.square));
  const fromOne = (squares) => squares.slice(squares.indexOf(1), squares.indexOf(1) + 18);
  const written = `3 16 13 10 18 8 6 14 7 5 15 11 17 2 12 1 9 4
    5 18 11 13 3 6 15 7 1 9 14 16 10 2 4 12 17 8
    11 6 10 12 1 4 14 16 2 9 17 8 13 15 3 7 18 5
    17 10 15 13 2 8 18 16 12 3 5 11 7 4 1 9 14 6
    18 16 10 5 11 9 2 13 17 7 4 15 12 8 6 3 1 14`;
  const loops = written
    .split("\n")
    .map((line) => `${fromOne(`${line} ${line}`.trim().split(/\s+/).map(Number))}`);
  expect(new Set(spins.map((squares) => `${fromOne(squares)}`))).toEqual(new Set(loops));
  expect(new Set(spins.map((squares) => squares[0])).size).toBe(18);
  for (const squares of spins) expect(squares).toEqual(Array(11).fill(squares.slice(0, 18)).flat());
});

/** The mutation run deals fewer. */
const HOPS = Number(process.env.LIGHT_HOPS ?? 1_000_000);

function expectNoFavourites(spins) {
  const [firsts, squares, successors, faces] = [new Map(), new Map(), new Map(), new Map()];
  for (const hops of spins) {
    hops.forEach(({ square, faces: shown }, at) => {
      tally(squares, square);
      if (at === 0) tally(firsts, square);
      else tally(successors, 18 * hops[at - 1].square + square);
      // One hop from each set: the hops of a set share its faces, and the test needs independent draws.
      if (at % 7 === 3) tally(faces, 3 * square + shown[square - 1]);
    });
  }
  expectEven(firsts, 18);
  expectEven(squares, 18);
  expectEven(successors, 18 * 17);
  expectEven(faces, 54);
}

/** A stop 200 ms after a cue falls one hop later, or two when the cue was noticed late in its hop. */
function expectNoSafeMoment(spins, board) {
  const onWhammy = ({ square, faces }) => board[square - 1][faces[square - 1] - 1].kind === "whammy";
  const cues = {
    "any hop": () => true,
    "a lit Whammy": (hop) => onWhammy(hop),
    "a lit safe face": (hop) => !onWhammy(hop),
    "two Whammies running": (hop, before) => onWhammy(hop) && onWhammy(before),
    "a change of faces": (hop, before) => hop.faces !== before.faces,
    "the last hop before a change": (_hop, _before, at) => at % 7 === 6,
    "a safe top row": (hop) => whammiesIn(board, hop.faces.slice(0, 6)) === 0,
    "the best face of square 4": (hop) => hop.faces[3] === 3,
    ...Object.fromEntries(board.map((_, at) => [`square ${at + 1}`, (hop) => hop.square === at + 1])),
  };
  const whammies = spins.map((hops) => hops.map(onWhammy));
  for (const [cue, isSeen] of Object.entries(cues)) {
    let [stops, nextHop, hopAfter] = [0, 0, 0];
    spins.forEach((hops, spin) => {
      for (let at = 1; at + 2 < hops.length; at++) {
        if (!isSeen(hops[at], hops[at - 1], at)) continue;
        stops++;
        nextHop += Number(whammies[spin][at + 1]);
        hopAfter += Number(whammies[spin][at + 2]);
      }
    });
    expectShare(nextHop, stops, 1 / 6, `one hop after ${cue}`);
    expectShare(hopAfter, stops, 1 / 6, `two hops after ${cue}`);
  }
}

test.each([1, 2])(
  `${HOPS / 2} hops of round %i favour no square, successor or face, and no watcher beats one Whammy in six`,
  (round) => {
    const rules = rulesNamed("tv");
    const spins = spinsOf(rules, round, HOPS / 2 / DEALT_HOPS);
    expectNoFavourites(spins);
    expectNoSafeMoment(spins, rules.rounds[round - 1].squares);
  },
);
