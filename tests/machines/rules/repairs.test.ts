import { describe, expect, test } from "vitest";
import { at, played, refusal } from "./sheet.ts";

const correct = (seat, values) => ({ type: "CORRECT", seat, ...values });
const trim = (values) => ({ type: "TRIM", ...values });
const over = () => played(at({ round: 2, scores: "5,6,7", earned: "0,0,0" }));

describe("corrections", () => {
  test("set what they name, and leave the rest", () => {
    const game = played(`${at({ scores: "5,6,7" })}\norder 1 2 3\ncorrect 2 score=900 passed=2 whammies=1`);
    expect(game.players[1]).toEqual({ score: 900, earned: 3, passed: 2, whammies: 1 });
    expect(played("correct 3 earned=2").earned).toEqual([0, 0, 2]);
  });

  test("can move the turn, end the half, and change the winner", () => {
    expect(played(`${at()}\ncorrect 1 earned=0`).turn).toBe(2);
    expect(played(`${at({ earned: "1,0,0" })}\ncorrect 1 earned=0`).round).toBe(2);
    expect(over().send(correct(1, { score: 8, earned: 0, passed: 0 })).winners).toEqual([1]);
  });

  test("can put a player out, and bring them back", () => {
    const out = `${at({ scores: "500,0,0" })}\ncorrect 1 whammies=4`;
    expect(played(out)).toMatchObject({ out: [true, false, false], scores: [0, 0, 0], turn: 2 });
    expect(played(`${out}\ncorrect 1 whammies=3 earned=1`).turn).toBe(1);
    expect(refusal(`${out}\ncorrect 1 score=5`)).toMatch(/out holds no score/);
  });

  test("must leave somebody in, and name a seat that exists", () => {
    expect(refusal("correct 1 whammies=4\ncorrect 2 whammies=4\ncorrect 3 whammies=4")).toMatch(
      /must stay in/,
    );
    for (const game of [played(""), played(at()), over()]) {
      expect(game.refuses(correct(4, { score: 1 }))).toBe("isASeat");
    }
  });

  test("give no spins that could never be played", () => {
    expect(played("").refuses(correct(1, { passed: 1 }))).toBe("givesNoPassedSpins");
    expect(over().refuses(correct(1, { passed: 1 }))).toBe("givesNoPassedSpins");
    expect(over().refuses(correct(1, { earned: 1 }))).toBe("givesNoEarnedSpins");
  });

  test("do not change who is in while a question is in play", () => {
    const reading = played("").send("SHOW_QUESTION");
    expect(reading.refuses(correct(1, { whammies: 4 }))).toBe("leavesTheQuestionIntact");
    expect(reading.send(correct(1, { whammies: 3 }))).toMatchObject({ step: "reading", whammies: [3, 0, 0] });
  });

  test("wait for the light to stop", () => {
    expect(
      played(at())
        .send("TIME_UP")
        .refuses(correct(1, { score: 1 })),
    ).toBe("notNow");
  });
});

describe("trims", () => {
  const one = "question right - -";

  test("shorten the question half, down to what was asked", () => {
    expect(played(`${one}\ntrim questions=2,4`)).toMatchObject({ phase: "questions", quota: [2, 4] });
    expect(played(`${one}\ntrim questions=1,0`)).toMatchObject({ phase: "board", quota: [1, 0] });
    expect(refusal(`${one}\ntrim questions=0,4`)).toMatch(/only take away/);
  });

  test("never add, and give a figure for each round or seat", () => {
    for (const start of ["", at()]) {
      for (const values of ["questions=4,5", "questions=4", "spins=1,1"]) {
        expect(refusal(`${start}\ntrim ${values}`)).toMatch(/only take away/);
      }
    }
    expect(played(at()).refuses(trim({ questions: [5, 4] }))).toBe("trimIsPossible");
  });

  test("take earned spins before passed ones", () => {
    const passed = `${at()}\npass 1 to 2`;
    expect(played(`${passed}\ntrim spins=9,3,1`)).toMatchObject({ earned: [0, 1, 1], passed: [0, 2, 0] });
    expect(played(`${passed}\ntrim spins=0,1,9`)).toMatchObject({ earned: [0, 0, 4], passed: [0, 1, 0] });
    expect(played(`${passed}\ntrim questions=4,1`).earned).toEqual([0, 3, 4]);
  });

  test("made before the board opens count towards the order", () => {
    expect(played(`${at()}\ntrim spins=9,9,1`).turn).toBe(3);
  });
});

test("a replaced question counts for nothing, and the next one is dealt", () => {
  const buzzed = played("").send("SHOW_QUESTION", "OPEN_BUZZERS", { type: "BUZZ", seat: 1 });
  expect(buzzed.send("REPLACE_QUESTION")).toMatchObject({
    step: "ready",
    question: null,
    asked: 0,
    questionIndex: 1,
  });
});

test("a spin that is cut short is not spent, and is remembered until the next one", () => {
  const cutShort = played(at()).send("TIME_UP", "INTERRUPT");
  expect(cutShort).toMatchObject({ step: "deciding", earned: [2, 3, 4], interrupted: true });
  expect(cutShort.send("TIME_UP").interrupted).toBe(false);
});

test("any seat can be renamed, at any step", () => {
  const spinning = played(at()).send("TIME_UP");
  expect(spinning.send({ type: "RENAME", seat: 3, name: "Di" }).position.players[2].name).toBe("Di");
  expect(spinning.refuses({ type: "RENAME", seat: 4, name: "Di" })).toBe("isASeat");
});

test("spins given on a half's last result are taken in that half", () => {
  const landed = played(at({ earned: "1,0,0" })).stopOn(2, 1);
  expect(landed.send("NEXT")).toMatchObject({ step: "intro", round: 2 });
  expect(landed.refuses({ type: "CORRECT", seat: 2, whammies: 4, earned: 1 })).toBe("correctionIsPossible");
  expect(landed.send({ type: "CORRECT", seat: 2, earned: 1 })).toMatchObject({
    step: "deciding",
    round: 1,
    turn: 2,
    spin: null,
  });
});
