import { describe, expect, it } from "vitest";
import { goTo, landOn, markedQuestions, PLAYERS, stage, toTheBoard } from "../../support/stage.ts";

async function answering(options) {
  const on = await stage(options);
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, "buzzing");
  on.must({ type: "button", seat: 2, button: "buzzer" });
  on.clock.advance(0);
  return on;
}

describe("the desk", () => {
  it.each([
    [null],
    [7],
    ["next"],
    [[]],
    [{}],
    [{ type: "toString" }],
    [{ type: "pick", seat: 9, choice: 1 }],
    [{ type: "next", extra: 1 }],
  ])("calls %j invalid", async (message) => {
    expect((await stage()).send(message)).toMatchObject({ ok: false, reason: "invalid" });
  });

  it("takes a double click once, also across games", async () => {
    const on = await stage();
    on.must("new-game");
    const click = { type: "next", window: on.game().window };
    expect([on.send(click).ok, on.send(click).reason]).toEqual([true, "stale"]);
    on.must("close-game");
    on.must("new-game");
    expect(on.send(click).reason).toBe("stale");
  });

  it("lets a phone act for its own seat alone", async () => {
    const on = await stage();
    toTheBoard(on);
    const from = (seat, command) => on.show.send({ role: "phone", id: "p", seat }, command);
    expect((await from(2, { type: "press", seat: 1 })).reason).toBe("forbidden");
    expect((await from(null, { type: "press", seat: null })).reason).toBe("forbidden");
    expect((await from(1, { type: "correct", seat: 1, score: 9 })).reason).toBe("forbidden");
    expect((await from(1, { type: "press", seat: 1 })).ok).toBe(true);
  });
});

describe("a new game", () => {
  it("does not end a running one by accident", async () => {
    const on = await stage();
    on.must("new-game");
    expect([on.send({ type: "new-game" }).ok, on.send({ type: "new-game", abandon: true }).ok]).toEqual([
      false,
      true,
    ]);
  });

  it("keeps a name to one line", async () => {
    const on = await stage();
    on.must({ type: "new-game", players: [" A\r\nnn ", "B\u0000o", "<b>"] });
    expect(on.game().podiums.map(({ name }) => name)).toEqual(["A nn", "B o", "<b>"]);
  });
});

describe("a question", () => {
  it("is replaced only while the game has one to spare", async () => {
    const on = await stage({ questions: markedQuestions(9) });
    on.must("new-game");
    goTo(on, "reading");
    on.must("replace-question");
    expect(on.show.hostView()).toMatchObject({
      spareQuestions: 0,
      secret: { question: { answer: "right r1r" } },
    });
    expect(on.send({ type: "replace-question" }).ok).toBe(false);
    goTo(on, "over");
  });

  it("lists a near miss once, in the bank's spelling", async () => {
    const questions = markedQuestions().with(0, {
      question: "?",
      answer: "Lisbon",
      wrong: ["Madrid", "Porto"],
    });
    const on = await answering({ questions });
    on.must({ type: "answer", seat: 2, text: "madird" });
    on.must("judge");
    expect(on.game().question.choices[0]).toBe("Madrid");
    expect(on.game().question.choices.toSorted()).toEqual(["Lisbon", "Madrid", "Porto"]);
  });

  it("takes an overruling verdict, and voids the picks", async () => {
    const on = await answering();
    on.must({ type: "judge", text: "near enough" });
    on.must({ type: "pick", seat: 1, choice: 2 });
    on.must({ type: "judge", right: true });
    expect(on.game().question).toMatchObject({ picked: [], toPick: [1, 3] });
    goTo(on, "revealed");
    expect(on.game().players.map(({ earned }) => earned)).toEqual([0, 3, 0]);
  });

  it("with no host, takes an answer with no words for silence", async () => {
    const on = await answering({ settings: { autoHost: true } });
    expect(on.send({ type: "answer", seat: 2 }).error).toMatch("typed or picked");
    on.must("next");
    expect(on.game()).toMatchObject({ step: "picking", question: { buzzer: 2, answered: false } });
  });

  it.each([
    [{}, true],
    [{ multipleChoice: false }, false],
  ])("under auto-host, in a run with %j, is multiple choice: %s", async (settings, multipleChoice) => {
    const on = await stage({ settings });
    on.must({ type: "settings", autoHost: true });
    expect(on.show.publicView().settings.multipleChoice).toBe(multipleChoice);
  });

  it("offers the buzzer choices only in a multiple-choice game", async () => {
    expect((await answering()).game().question.choices).toBe(null);
    expect((await answering({ settings: { multipleChoice: true } })).game().question.choices).toHaveLength(3);
  });
});

it("shows Add-A-One while its result stands, and a prize on that face afterwards", async () => {
  const on = await stage();
  toTheBoard(on);
  landOn(on, 5, 2);
  expect(on.game().board[4][1].kind).toBe("add-a-one");
  on.must("next");
  expect(on.game().board[4][1].kind).toBe("prize");
});

it("changes a team's captain with each question", async () => {
  const on = await stage();
  on.must({ type: "new-game", players: [{ name: "Red", members: ["Ada", "Ben"] }, "Bo", "Cy"] });
  const captains = ["reading", "revealed", "reading", "revealed", "reading"].map((step) => {
    goTo(on, step);
    return on.game().podiums[0].captain;
  });
  expect(captains).toEqual(["Ada", "Ada", "Ben", "Ben", "Ada"]);
});
