import { describe, expect, it, vi } from "vitest";
import { HOST } from "../../../src/engine/commands/dispatch.ts";
import { instantSearcher } from "../../support/instant-searcher.ts";
import { goTo, landOn, stage, toTheBoard } from "../../support/stage.ts";

/** A show whose searches end only when the test says so. */
async function slowStage() {
  const searches = [];
  const weigh = (request, answered) => {
    const cancel = vi.fn();
    searches.push({
      cancel,
      answer: () => instantSearcher.weigh(request, answered),
      fail: () => answered(null),
    });
    return cancel;
  };
  return { ...(await stage({ searcher: { weigh } })), searches };
}

async function computerToDecide(level = "expert") {
  const on = await slowStage();
  on.must({ type: "new-game", players: [{ name: "Sure", computer: { level } }, "Bo", "Cy"] });
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 2 });
  on.must("next");
  on.clock.advance(2700);
  return on;
}

describe("an expert whose search takes a while", () => {
  it("moves when the answer comes", async () => {
    const on = await computerToDecide();
    expect(on.position().step).toBe("deciding");
    on.searches[0].answer();
    expect(on.position().step).toBe("spinning");
  });

  it("drops the answer once the host has changed the position, and searches again", async () => {
    const on = await computerToDecide();
    on.must({ type: "correct", seat: 2, score: 500 });
    on.searches[0].answer();
    expect(on.position().step).toBe("deciding");
    on.clock.advance(2700);
    on.searches[1].answer();
    expect(on.position().step).toBe("spinning");
  });

  it("makes no move while the clock is held, and makes it afterwards", async () => {
    const on = await computerToDecide();
    on.show.hold(true);
    on.searches[0].answer();
    expect(on.position().step).toBe("deciding");
    on.show.hold(false);
    on.clock.advance(2700);
    on.searches[1].answer();
    expect(on.position().step).toBe("spinning");
  });

  it("plays on when the search fails", async () => {
    const on = await computerToDecide();
    on.searches[0].fail();
    expect(on.position().step).toBe("spinning");
  });

  it("gives the search up when the show closes", async () => {
    const on = await computerToDecide();
    await on.show.close();
    expect(on.searches[0].cancel).toHaveBeenCalled();
  });
});

it("asks for no search in a show with no expert and no advice", async () => {
  const on = await computerToDecide("casual");
  expect(on.position().step).toBe("spinning");
  expect(on.searches).toEqual([]);
});

describe("advice that takes a while", () => {
  async function asked() {
    const on = await slowStage();
    toTheBoard(on);
    const reply = on.show.send(HOST, { type: "advice", on: true });
    return { on, reply, advice: () => on.show.hostView().advice.advice };
  }

  it("is in the view by the time that the command is answered", async () => {
    const { on, reply, advice } = await asked();
    setImmediate(on.searches[0].answer);
    expect(await reply).toEqual({ ok: true });
    expect(advice().moves).toHaveLength(3);
  });

  it.each([
    ["the game has moved on", (on) => landOn(on, 1, 3)],
    ["it has been turned off", (on) => on.must({ type: "advice", on: false })],
  ])("is not shown once %s", async (_, change) => {
    const { on, advice } = await asked();
    change(on);
    on.searches[0].answer();
    expect(advice()).toBe(null);
  });

  it("is left out when the search fails", async () => {
    const { on, reply, advice } = await asked();
    on.searches[0].fail();
    expect(await reply).toEqual({ ok: true });
    expect(advice()).toBe(null);
  });
});
