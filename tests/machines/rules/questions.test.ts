import { describe, expect, test } from "vitest";
import { createActor } from "xstate";
import { deadlineOf, toPosition } from "../../../machines/game/advance.ts";
import { gameChart } from "../../../machines/game/chart.ts";
import { openingPosition, STEPS } from "../../../machines/rules/position.ts";
import { outcomeFor } from "../../../machines/rules/quiz.ts";
import { at, buzzing, CHOICES, played, refusal, rulesNamed } from "./sheet.ts";

const answered = (lines) =>
  buzzing(lines).send({ type: "BUZZ", seat: 1 }, { type: "ANSWER", seat: 1, said: "Rome" });
const judged = () => answered().send({ type: "JUDGE", text: "Rome", right: false });
const pick = (seat, choice) => ({ type: "PICK", seat, choice });
const THREE_IS_OUT = at({ earned: "0,0,0", whammies: "0,0,4" });

describe("the start", () => {
  const rules = rulesNamed("chat");
  const reign = { wins: 2, total: 900 };
  const opening = openingPosition(rules, [{ name: "Ann", reign }, { name: "Bo" }]);

  test("everybody starts with nothing, and a champion with their reign", () => {
    const nothing = { score: 0, prizes: [], earned: 0, passed: 0, whammies: 0, out: false };
    expect(opening).toMatchObject({ step: "intro", round: 1, quota: [4, 5], order: [], interrupted: false });
    expect(opening.players).toEqual([
      { seat: 1, name: "Ann", reign, ...nothing },
      { seat: 2, name: "Bo", reign: null, ...nothing },
    ]);
  });

  test("the chart, run as an actor, starts at the opening position", () => {
    const { step: _, ...game } = opening;
    const actor = createActor(gameChart, { input: { rules, game: { ...game, window: 0 } } });
    expect(toPosition(actor.getSnapshot())).toEqual(opening);
    const named = createActor(gameChart, { input: { rules, players: ["Ann", "Bo"] } });
    expect(toPosition(named.getSnapshot()).players.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
  });

  test("started with no input, it says what it needs", () => {
    expect(createActor(gameChart).getSnapshot().error.message).toContain("{ input: { rules:");
  });

  test("a seat keeps who is in it, where that is known", () => {
    const { players } = openingPosition(rules, [{ name: "Ann", person: "p1" }, { name: "Bo" }]);
    expect([players[0].person, "person" in players[1]]).toEqual(["p1", false]);
  });
});

describe("spins earned", () => {
  test.each([
    ["buzz-right wrong right", [3, 0, 1]],
    ["right buzz-wrong right", [1, 0, 1]],
    ["wrong right buzz-silent", [0, 1, 0]],
    ["right right right", [1, 1, 1]],
    ["- - -", [0, 0, 0]],
  ])("question %s", (outcomes, earned) => {
    expect(played(`question ${outcomes}`)).toMatchObject({ phase: "questions", turn: null, earned });
  });

  test("nothing is awarded before the reveal", () => {
    const picked = judged().send(pick(2, 2), pick(3, 1));
    expect(picked).toMatchObject({ step: "picked", earned: [0, 0, 0] });
    expect(picked.send("REVEAL")).toMatchObject({ step: "revealed", earned: [0, 1, 0] });
  });

  test("each seat's outcome is put in the score sheet's words", () => {
    const outcomes = ({ question }) => [1, 2, 3].map((seat) => outcomeFor(question, seat));
    expect(outcomes(judged().send(pick(2, 1)))).toEqual(["buzz-wrong", "wrong", "-"]);
    expect(outcomes(buzzing().send({ type: "BUZZ", seat: 2 }, "TIME_UP", pick(3, 2)))).toEqual([
      "-",
      "buzz-silent",
      "right",
    ]);
  });

  test.each([
    ["tv", 4],
    ["classroom", 6],
  ])("%s asks %i questions, then opens the board", (rules, count) => {
    const asked = (times) => played("question right - -\n".repeat(times), rules);
    expect(asked(count - 1)).toMatchObject({ phase: "questions", questionIndex: count - 1 });
    expect(asked(count)).toMatchObject({ phase: "board", turn: 1, earned: [count, 0, 0] });
  });

  test("a board half with no spins passes by itself", () => {
    expect(played("question - - -\n".repeat(4))).toMatchObject({ phase: "questions", round: 2, asked: 0 });
  });
});

describe("who may act", () => {
  test("only the buzzer answers, and their words are kept", () => {
    const buzzed = buzzing().send({ type: "BUZZ", seat: 2 });
    expect(buzzed.refuses({ type: "BUZZ", seat: 1 })).toBe("notNow");
    expect(buzzed.refuses({ type: "ANSWER", seat: 1, said: null })).toBe("isTheBuzzer");
    expect(answered().question.said).toBe("Rome");
  });

  test("the other two pick once each, from the three choices", () => {
    expect(judged().refuses(pick(1, 1))).toBe("hasYetToPick");
    expect(judged().send(pick(2, 3)).refuses(pick(2, 1))).toBe("hasYetToPick");
    expect([0, 4].map((choice) => judged().refuses(pick(2, choice)))).toEqual(["isAChoice", "isAChoice"]);
  });

  test("a player who is out takes no part, and nobody waits for them", () => {
    expect(buzzing(THREE_IS_OUT).refuses({ type: "BUZZ", seat: 3 })).toBe("isStillIn");
    const picking = buzzing(THREE_IS_OUT).send("TIME_UP");
    expect(picking.refuses(pick(3, 1))).toBe("isStillIn");
    expect(picking.send(pick(1, 1), pick(2, 1)).step).toBe("picked");
    expect(refusal(`${THREE_IS_OUT}\nquestion right right right`)).toMatch(/seat 3 is out/);
  });
});

describe("verdicts", () => {
  test("a verdict may not contradict the question", () => {
    expect(answered().refuses({ type: "JUDGE", text: "paris", right: false })).toBe("verdictFits");
    expect(judged().refuses({ type: "JUDGE", text: "Oslo", right: true })).toBe("verdictFits");
  });

  test("overruling a verdict voids the picks, and the others pick again", () => {
    const picked = judged().send(pick(2, 2), pick(3, 1));
    const overruled = picked.send({ type: "JUDGE", text: "Rome", right: true });
    expect(overruled).toMatchObject({ step: "picking", question: { verdict: "right", picks: [] } });
  });

  test("there is no verdict to overrule when nobody answered, or after the reveal", () => {
    const verdict = { type: "JUDGE", text: "Rome", right: true };
    expect(buzzing().send("TIME_UP").refuses(verdict)).toBe("hasVerdict");
    expect(judged().send("TIME_UP", "REVEAL").refuses(verdict)).toBe("notNow");
  });

  test("with no answer, the choices are the three that were dealt", () => {
    expect(buzzing().send("TIME_UP").question).toMatchObject({ choices: CHOICES, picks: [] });
  });
});

describe("time", () => {
  test("the steps that have a time limit", () => {
    const limits = STEPS.flatMap((step) => (deadlineOf(step) === null ? [] : [[step, deadlineOf(step)]]));
    expect(Object.fromEntries(limits)).toEqual({
      buzzing: "buzz",
      answering: "answer",
      picking: "pick",
      deciding: "decide",
      spinning: "spin",
      moving: "decide",
      choosing: "decide",
    });
  });

  test("a time-up from an earlier window is refused", () => {
    const board = played(at({ round: 2, whammies: "1,0,0" }));
    const timed = [buzzing(), buzzing().send({ type: "BUZZ", seat: 1 }), judged(), board];
    for (const game of [...timed, board.stopOn(9, 3), board.stopOn(15, 2)]) {
      expect(game.refuses({ type: "TIME_UP", window: game.window - 1 })).toBe("isThisWindow");
    }
  });

  test("one player's pick leaves the other's window open", () => {
    expect(judged().send(pick(2, 1)).window).toBe(judged().window);
  });
});

test("a withheld answer is not among the choices, until a second verdict lists it", () => {
  const withheld = answered().send({ type: "JUDGE", text: "Rome", right: false, withheld: true });
  expect(withheld.question).toMatchObject({ choices: CHOICES, withheld: true, verdict: "wrong" });
  const { question } = withheld.send({ type: "JUDGE", text: "Rome", right: false });
  expect([question.choices[0].text, question.withheld]).toEqual(["Rome", undefined]);
});
