import { describe, expect, test } from "vitest";
import { championRules } from "../../../machines/rules/winning.ts";
import { at, played, refusal, rulesNamed } from "./sheet.ts";

const six = (more) =>
  `seats 6\n${at({ scores: "0,0,0,0,0,0", earned: "1,2,2,2,2,2", whammies: "0,0,0,0,0,0", ...more })}`;

describe("with six seats", () => {
  test("all the others pick after a buzz", () => {
    const game = played("seats 6\nquestion right wrong - right buzz-right right");
    expect(game.earned).toEqual([1, 0, 0, 1, 3, 1]);
  });

  test("a pass goes to the highest score, and the passer picks among all who are tied for it", () => {
    const tied = six({ scores: "900,500,0,500,100,500" });
    expect(played(`${tied}\npass 1 to 6`).passed).toEqual([0, 0, 0, 0, 0, 1]);
    expect(refusal(`${tied}\npass 1`)).toContain("must name one");
    expect(refusal(`${tied}\npass 1 to 5`)).toContain("highest score");
    expect(played(`${six({ scores: "0,0,0,0,100,0" })}\npass 1`).passed).toEqual([0, 0, 0, 0, 1, 0]);
  });

  test("the order takes in every seat", () => {
    expect(played(six({ earned: "3,2,3,1,2,1" })).order).toEqual([4, 6, 2, 5, 1, 3]);
  });
});

describe("a player alone", () => {
  const alone = `seats 1\n${at({ scores: "700", earned: "2", whammies: "3" })}`;

  test("cannot pass, and may stop, which ends the game", () => {
    expect(refusal(`${alone}\npass 1`)).toContain("opponent");
    expect(played(`${alone}\nstop 1`)).toMatchObject({
      phase: "over",
      round: 1,
      winners: [1],
      scores: [700],
    });
  });

  test("loses on the fourth Whammy", () => {
    expect(played(`${alone}\nspin 1 1.2`)).toMatchObject({ phase: "over", winners: [] });
  });

  test("plays for no title", () => {
    const tv = rulesNamed("tv");
    expect([1, 2].map((seats) => championRules(tv, seats))).toEqual([null, tv.champions]);
  });
});

test.each([
  ["seats 7", "a game has 1 to 6 seats, not 7"],
  ["seats 0", "a game has 1 to 6 seats, not 0"],
  ["seats two", 'the number of seats must be a whole number, not "two"'],
  ["seats 2\nseats 2", "straight after the rules line"],
  ["players A, B, C\nseats 3", "straight after the rules line"],
  ["players A, B", "each of the 3 seats, or say how many there are in a seats line"],
  ["seats 2\nquestion right right right", "each of the 2 seats"],
  ["seats 2\ncorrect 3 score=1", "there is no seat 3; use 1, 2"],
])("a sheet's %j is refused", (lines, why) => {
  expect(refusal(lines)).toContain(why);
});

describe("with no buzzers", () => {
  test("every seat picks, and a right pick earns one spin", () => {
    const open = played("", "whole-class").send("SHOW_QUESTION", "OPEN_BUZZERS");
    expect([open.step, open.refuses({ type: "BUZZ", seat: 1 })]).toEqual(["picking", "notNow"]);
    expect(played("question right wrong right", "whole-class").earned).toEqual([1, 0, 1]);
    expect(refusal("question buzz-right - -", "whole-class")).toContain("no buzzers");
  });

  test("a ruleset that does not say has them", () => {
    const { buzzers: _, ...silent } = rulesNamed("whole-class");
    expect(played("", silent).send("SHOW_QUESTION", "OPEN_BUZZERS").step).toBe("buzzing");
  });

  test("`whole-class` is otherwise `classroom`", () => {
    const { name, title } = rulesNamed("classroom");
    expect({ ...rulesNamed("whole-class"), name, title, buzzers: true }).toEqual(rulesNamed("classroom"));
  });
});

describe("given spins", () => {
  const tv = rulesNamed("tv");

  test("go to each player still in, beside those earned, in their own round", () => {
    const rules = { ...tv, rounds: tv.rounds.with(0, { ...tv.rounds[0], questions: 1, spins: 2 }) };
    const game = played("correct 3 whammies=4\nquestion buzz-right wrong -", rules);
    expect(game).toMatchObject({ earned: [5, 2, 0], turn: 2 });
    expect(played(at({ round: 2 }), rules).earned).toEqual([2, 3, 4]);
  });

  test("may stand in for a round's question half", () => {
    expect(played("seats 2", "prop")).toMatchObject({ phase: "board", earned: [2, 2], turn: 1 });
    expect(refusal("question - - -", "prop")).toContain("board half has begun");
    const second = played("seats 2\nspin 1 2.1\nspin 1 2.1\nspin 2 11.1\nspin 2 11.1", "prop");
    expect(second).toMatchObject({ round: 2, scores: [1500, 600], earned: [2, 2], turn: 2 });
  });

  test("`prop` has one board that can be printed, with a Whammy one time in six, and no champions", () => {
    const { rounds, champions } = rulesNamed("prop");
    const { squares } = rounds[0];
    expect([champions, rounds.map((round) => round.questions)]).toEqual([null, [0, 0]]);
    expect(rounds[1].squares).toEqual(squares);
    for (const faces of squares) {
      const [first, ...others] = faces.filter(({ kind }) => kind !== "whammy");
      expect(["cash", "move"]).toContain(first.kind);
      expect(others).toEqual(others.map(() => first));
    }
    expect(squares.flat().filter(({ kind }) => kind === "whammy")).toHaveLength(9);
  });
});
