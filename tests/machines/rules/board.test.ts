import { describe, expect, test } from "vitest";
import { applyFace } from "../../../machines/rules/faces.ts";
import { cellOf, chainedMoves, moveTargets, SQUARES } from "../../../machines/rules/squares.ts";
import { at, cash, played, refusal, rulesNamed, tvWith } from "./sheet.ts";

const move = (name) => ({ kind: "move", move: name });
const WHAMMY = { kind: "whammy" };
const thrice = (face) => [face, face, face];

describe("faces", () => {
  /** Seat 1 has $500 and two spins, and plays first. */
  const spin = (round, line, whammies = 0) =>
    played(`${at({ round, scores: "500,600,700", whammies: `${whammies},0,0` })}\nspin 1 ${line}`).players[0];

  test.each([
    ["cash", 1, "4.2", { score: 1750, earned: 1 }],
    ["cash and a spin", 1, "18.3", { score: 800, earned: 2 }],
    ["a prize", 1, '10.3=1636 "Bike"', { score: 2136, earned: 1 }],
    ["a Whammy", 1, "1.2", { score: 0, earned: 1, whammies: 1 }],
    ["Add-A-One", 1, "5.2", { score: 1500, earned: 1 }],
    ["Double Your Money and a spin", 2, "5.2", { score: 1000, earned: 2 }],
    ["Big Bucks", 2, "12.3 4.1", { score: 3500, earned: 2 }],
    ["Back Two", 1, "6.3 4.1", { score: 1500 }],
    ["Advance Two", 1, "11.3 13.2", { score: 1250 }],
    ["Across the Board", 2, "17.1 8.3", { score: 1500 }],
    ["Move One, back over the top", 1, "1.3 18.1", { score: 600 }],
    ["Move One, forward", 1, "1.3 2.2", { score: 1250 }],
    ["Pick a Corner", 2, "6.2 1.3", { score: 2750 }],
    ["$2,000, with no Whammy to lose", 2, "15.2", { score: 2500, whammies: 0 }],
  ])("%s", (_, round, line, player) => {
    expect(spin(round, line)).toMatchObject(player);
  });

  test("$2,000 or Lose One Whammy is the player's pick, also after a move", () => {
    expect(spin(2, "15.2 cash", 2)).toMatchObject({ score: 2500, whammies: 2 });
    expect(spin(2, "6.2 15.2 lose-whammy", 2)).toMatchObject({ score: 500, whammies: 1 });
    expect(refusal(`${at({ round: 2 })}\nspin 1 15.2 lose-whammy`)).toMatch(/no Whammy/);
  });

  test.each([
    [0, 10],
    [2000, 12_000],
  ])("Add-A-One makes %i into %i", (score, result) => {
    expect(played(`${at({ scores: `${score},0,0` })}\nspin 1 5.2`).scores[0]).toBe(result);
  });

  test("the 1983 Double gives no spin", () => {
    const game = played(`${at({ round: 2, scores: "5,6,7" })}\nspin 1 5.2`, "tv-1983");
    expect(game.players[0]).toMatchObject({ score: 10, earned: 1 });
  });

  test.each([1, 2])("round %i's Add-A-One or Double is a plain prize once hit", (round) => {
    const hit = `${at({ round })}\nspin 1 5.2`;
    expect(played(`${hit}\nspin 1 5.2=300`).earned[0]).toBe(played(hit).earned[0] - 1);
    expect(refusal(`${hit}\nspin 1 5.2`)).toMatch(/is a prize/);
  });

  test("other faces stay as they are, and round 2 has a fresh board", () => {
    expect(played(`${at()}\nspin 1 4.1\nspin 1 4.1`).scores[0]).toBe(2000);
    const roundTwo = played(`${at({ earned: "1,0,0" })}\nspin 1 5.2`);
    expect(roundTwo.position).toMatchObject({ round: 2, order: [], spent: [] });
  });
});

describe("moves", () => {
  test("a move reaches only its own squares, and only the spinner picks", () => {
    const moving = played(at({ round: 2 })).stopOn(6, 2);
    const reached = SQUARES.filter((square) => !moving.refuses({ type: "MOVE", seat: 1, square }));
    expect(reached).toEqual([1, 10, 15]);
    expect(moving.refuses({ type: "MOVE", seat: 1, square: 6 })).toBe("squareIsOnOffer");
    expect(moving.refuses({ type: "MOVE", seat: 2, square: 1 })).toBe("hasTheTurn");
  });

  test("a move does nothing to the player by itself", () => {
    const { rules, position } = played(at());
    expect(applyFace(rules, position.players[0], move("back-two"), null)).toEqual(position.players[0]);
  });

  test("Across the Board goes straight over, and from a corner to the opposite one", () => {
    const across = (square) => moveTargets("across", square)[0];
    expect([1, 2, 5, 6, 7, 17].map(across)).toEqual([10, 14, 11, 15, 18, 8]);
    expect(SQUARES.map(across).map(across)).toEqual(SQUARES);
  });

  test("a board is invalid when a move can reach another", () => {
    expect(rulesNamed("tv").rounds.flatMap((round) => chainedMoves(round.squares))).toEqual([]);
    const { squares } = tvWith({ squares: { 4: [cash(1), cash(2), move("back-two")] } }).rounds[0];
    expect(chainedMoves(squares)).toEqual([
      { from: 6, to: 4 },
      { from: 12, to: 4 },
    ]);
  });

  test.each([
    ["the most money", cash(900), cash(100, true)],
    ["no Whammy, even for nothing", cash(0), WHAMMY],
    ["a spin, when the money is the same", cash(500, true), cash(500)],
  ])("a player who runs out of time gets %s", (_, better, worse) => {
    const reached = (left, right) =>
      played(at(), tvWith({ squares: { 18: thrice(left), 2: thrice(right) } }))
        .stopOn(1, 3)
        .send("TIME_UP").spin.square;
    expect([reached(better, worse), reached(worse, better)]).toEqual([18, 2]);
  });

  test("out of time, a player presses their luck, and takes the cash", () => {
    const game = played(at({ round: 2, whammies: "1,0,0" }));
    expect(game.send("TIME_UP").step).toBe("spinning");
    expect(game.stopOn(15, 2).refuses({ type: "CHOOSE", seat: 2, reward: "cash" })).toBe("hasTheTurn");
    expect(game.stopOn(15, 2).send("TIME_UP")).toMatchObject({
      scores: [2000, 0, 0],
      spin: { reward: "cash" },
    });
  });
});

describe("order", () => {
  test.each([
    ["round 1: fewest spins", { earned: "5,1,3", scores: "0,9,0" }, [2, 3, 1]],
    ["round 1: then the lower seat", { earned: "3,3,1" }, [3, 1, 2]],
    ["round 2: lowest score", { round: 2, scores: "900,100,500", earned: "1,3,2" }, [2, 3, 1]],
    ["round 2: then fewer spins, then the lower seat", { round: 2, earned: "3,2,2" }, [2, 3, 1]],
    [
      "whoever is out comes last",
      { round: 2, scores: "0,9,5", earned: "0,1,1", whammies: "4,0,0" },
      [3, 2, 1],
    ],
  ])("%s", (_, position, order) => {
    expect(played(at(position)).order).toEqual(order);
  });

  test("in chat a lot settles ties, with no look at spins in round 2", () => {
    const tied = at({ round: 2, scores: "0,0,5", earned: "1,2,3" });
    expect(played(`${tied}\norder 2 1 3`, "chat").turn).toBe(2);
    expect(played(`${tied}\norder 1 2 3`, "chat").turn).toBe(1);
    expect(refusal(`${tied}\norder 3 2 1`, "chat")).toMatch(/order/);
    expect(refusal(`${tied}\norder 2 1 3`, "tv")).toMatch(/order/);
  });

  test("only the player whose turn it is may act", () => {
    for (const line of ["spin 2 4.1", "pass 2 to 1", "stop 2"]) {
      expect(refusal(`${at()}\n${line}`)).toMatch(/not seat 2's turn/);
    }
  });

  test("a player's last spin keeps the turn until it has been shown", () => {
    const landed = played(at({ earned: "1,2,3" })).stopOn(4, 1);
    expect(landed).toMatchObject({
      phase: "board",
      turn: 1,
      spin: { scoreBefore: 0, won: { amount: 1000 } },
    });
    expect(landed.send("NEXT")).toMatchObject({ turn: 2, spin: null });
  });
});

describe("passing", () => {
  const start = at({ scores: "0,100,900" });

  test("all earned spins go to the leading opponent, who waits for anyone earlier", () => {
    expect(played(`${start}\npass 1`)).toMatchObject({ earned: [0, 3, 4], passed: [0, 0, 2], turn: 2 });
    expect(played(`${start}\npass 1\npass 2`).passed).toEqual([0, 0, 5]);
    expect(refusal(`${start}\npass 1 to 2`)).toMatch(/highest score/);
  });

  test("on a tie the passer picks", () => {
    expect(refusal(`${at()}\npass 1`)).toMatch(/on a tie/);
    expect(played(`${at()}\npass 1 to 3`).passed).toEqual([0, 0, 2]);
  });

  test("a player who is out never receives them, nor does the passer", () => {
    expect(played(`${at({ scores: "9,0,0", earned: "2,0,4", whammies: "0,4,0" })}\npass 1`).passed).toEqual([
      0, 0, 2,
    ]);
  });

  test("passed spins are spent first, and may not be passed on", () => {
    const passed = `${at()}\npass 1 to 2`;
    expect(refusal(`${passed}\npass 2 to 1`)).toMatch(/holds passed spins/);
    expect(played(`${passed}\nspin 2 18.1`)).toMatchObject({ earned: [0, 4, 4], passed: [0, 1, 0] });
  });

  test("a Whammy turns the passed spins still held into earned ones", () => {
    expect(played(`${at()}\npass 1 to 2\nspin 2 1.2`)).toMatchObject({
      earned: [0, 4, 4],
      passed: [0, 0, 0],
    });
  });
});

describe("Whammies", () => {
  test("the fourth puts a player out and forfeits their spins", () => {
    const game = played(`${at({ whammies: "3,0,0" })}\nspin 1 1.2`);
    expect(game).toMatchObject({ out: [true, false, false], earned: [0, 3, 4], turn: 2 });
    expect(played(`${at({ whammies: "2,0,0" })}\nspin 1 1.2`).out[0]).toBe(false);
  });

  test("in a classroom nobody is put out", () => {
    const game = played(`${at({ whammies: "3,0,0" })}\nspin 1 1.2`, "classroom");
    expect(game).toMatchObject({ whammies: [4, 0, 0], out: [false, false, false], turn: 1 });
  });

  test("they carry over to round 2", () => {
    expect(played(`${at({ earned: "1,0,0" })}\nspin 1 1.2`)).toMatchObject({ round: 2, whammies: [1, 0, 0] });
  });

  test("the last player left may stop, even with passed spins, and wins", () => {
    const alone = `${at({ earned: "1,2,0", whammies: "3,0,4" })}\norder 1 2\ncorrect 2 passed=1\nspin 1 1.2`;
    const nothing = [0, 0, 0];
    expect(played(`${alone}\nstop 2`)).toMatchObject({
      round: 1,
      winners: [2],
      earned: nothing,
      passed: nothing,
    });
    expect(refusal(`${at({ earned: "1,2,0", whammies: "0,0,4" })}\nstop 1`)).toMatch(/last player left/);
  });

  test("when all three are out, the game ends at once with no winner", () => {
    const game = played(`${at({ earned: "2,0,0", whammies: "3,4,4" })}\nspin 1 1.2`);
    expect(game).toMatchObject({ phase: "over", round: 1, turn: null, winners: [] });
  });
});

test("the squares run clockwise round the rim of the grid", () => {
  const grid = Array.from({ length: 5 }, () => Array(6).fill("."));
  for (const square of SQUARES) grid[cellOf(square).row][cellOf(square).column] = square;
  expect(grid.map((row) => row.join(" "))).toEqual([
    "1 2 3 4 5 6",
    "18 . . . . 7",
    "17 . . . . 8",
    "16 . . . . 9",
    "15 14 13 12 11 10",
  ]);
});
