import { describe, expect, test } from "vitest";
import { DOUBLE_TAP_MS } from "../../../src/features/phones/podiums.ts";
import { goTo, markedQuestions, toTheBoard } from "../../support/stage.ts";
import { room, startAt } from "./room.ts";

async function teamAtThePick(size, given = {}) {
  const on = await room(given);
  const team = Array.from({ length: size }, (_, index) => on.seated(`p${index}`, 1));
  startAt(on, "picking");
  return { on, team, picks: () => on.position().question.picks };
}

describe("a team's pick", () => {
  test("one phone's vote is its seat's pick, which no other seat sees", async () => {
    const { on, team, picks } = await teamAtThePick(1);
    const rival = on.seated("rival", 2);
    await team[0].vote(2);
    expect(picks()).toEqual([{ seat: 1, choice: 2 }]);
    expect([team[0].own().pick, rival.own()]).toMatchObject([
      2,
      { pick: null, vote: null, votes: [0, 0, 0] },
    ]);
    expect((await team[0].vote(3)).error).toContain("nothing to pick");
  });

  test("it is made as soon as a choice has the majority, and a second tap is not a second vote", async () => {
    const { team, picks } = await teamAtThePick(5);
    for (const [index, choice] of [1, 3, 3].entries()) await team[index].vote(choice);
    await team[1].vote(3);
    expect([picks(), team[0].own()]).toMatchObject([[], { vote: 1, votes: [1, 0, 2], teamSize: 5 }]);
    await team[0].vote(3);
    expect(picks()).toEqual([{ seat: 1, choice: 3 }]);
  });

  test("a tie goes to the earlier vote, and nobody waits for a phone that is off line", async () => {
    const { team, picks } = await teamAtThePick(3);
    team[2].drop();
    await team[1].vote(3);
    await team[0].vote(1);
    expect(picks()).toEqual([{ seat: 1, choice: 3 }]);
  });

  test.each([
    ["the clock", (on) => on.clock.advance(10_000)],
    ["the host's time-up", (on) => on.must("time-up")],
    ["the host's next", (on) => on.must("next")],
  ])("votes count when %s ends the time", async (_, end) => {
    const { on, team, picks } = await teamAtThePick(6);
    for (const [index, choice] of [1, 2, 2].entries()) await team[index].vote(choice);
    on.must({ type: "pick", seat: 2, choice: 1 });
    end(on);
    expect([on.position().step, picks().at(-1)]).toEqual(["picked", { seat: 1, choice: 2 }]);
  });

  test("they count when they are the last pick that was missing", async () => {
    const { on, team, picks } = await teamAtThePick(3);
    await team[0].vote(3);
    for (const seat of [2, 3]) on.must({ type: "pick", seat, choice: 1 });
    on.clock.advance(10_000);
    expect([on.position().step, picks().at(-1)]).toEqual(["picked", { seat: 1, choice: 3 }]);
  });

  test("a vote goes with its question, and with its phone", async () => {
    const { on, team, picks } = await teamAtThePick(3);
    await team[0].vote(2);
    on.must("replace-question");
    goTo(on, "picking");
    expect(team[0].own().vote).toBeNull();
    await team[1].vote(2);
    on.must({ type: "remove-phone", phone: team[1].id });
    on.must("time-up");
    expect(picks()).toEqual([]);
  });

  test("there is no vote in a pause, or for a choice that the question lacks", async () => {
    const questions = markedQuestions().map((question) => ({
      ...question,
      answer: "True",
      wrong: ["False"],
    }));
    const { on, team } = await teamAtThePick(3, { questions });
    expect((await team[0].vote(3)).error).toContain("no such choice");
    on.must("pause");
    expect((await team[0].vote(1)).error).toContain("paused");
  });
});

describe("taps", () => {
  test("any of a team may buzz, and answer from the choices", async () => {
    const on = await room({ settings: { multipleChoice: true } });
    const [first, second] = [on.seated("a", 2), on.seated("b", 2)];
    startAt(on, "buzzing");
    second.tap("buzzer");
    on.clock.advance(300);
    const { buzzer, choices } = on.game().question;
    expect(buzzer).toBe(2);
    expect(await first.send({ type: "answer", seat: 2, text: choices[1] })).toEqual({ ok: true });
    expect(on.position().question.said).toBe(choices[1]);
  });

  test("a double tap is one press", async () => {
    const on = await room();
    const phone = on.seated("a", 1);
    const presses = [];
    on.runner.pressed.listen((press) => presses.push(press.at));
    for (const waitMs of [120, DOUBLE_TAP_MS, 0]) {
      phone.tap("stop");
      on.clock.advance(waitMs);
    }
    expect(presses).toEqual([0, 120 + DOUBLE_TAP_MS]);
  });

  test("mashing a phone is locked out like mashing a button", async () => {
    const on = await room();
    const phone = on.seated("a", 1);
    startAt(on, "reading");
    for (const waitMs of [280, 50]) {
      phone.tap("buzzer");
      on.clock.advance(waitMs);
    }
    on.must("open-buzzers");
    phone.tap("buzzer");
    on.clock.advance(1000);
    expect(on.position().step).toBe("buzzing");
  });

  test("a stop lands where the light is as it arrives, whatever time it claims", async () => {
    const on = await room();
    const phone = on.seated("a", 1, { delayMs: () => 200 });
    toTheBoard(on);
    on.clock.advance(3000);
    const lit = [];
    on.show.hopped.listen((light) => lit.push(light.square));
    on.must("next");
    on.clock.advance(460);
    phone.tap("stop");
    on.clock.advance(1000);
    expect([lit.length, on.game().spin.stopped]).toEqual([5, lit[4]]);
  });
});
