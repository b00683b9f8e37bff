import { describe, expect, it } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { goTo, PLAYERS, stage } from "../../support/stage.ts";

const LONG_WAIT_MS = 120_000;

async function at(step, options) {
  const on = await stage(options);
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, step);
  return on;
}

function buzz(on, seat) {
  on.must({ type: "button", seat, button: "buzzer" });
  on.clock.advance(0);
}

describe("undo back into a timed step, and wait", () => {
  async function undoneTo(step) {
    const on = await at(step === "answering" ? "buzzing" : step);
    if (step === "answering") buzz(on, 2);
    on.must("time-up");
    on.must("undo");
    on.clock.advance(LONG_WAIT_MS);
    return on;
  }

  it.each(["buzzing", "answering", "picking"])("the clock stands at %s, and Redo is kept", async (step) => {
    const on = await undoneTo(step);
    const { totalMs } = on.game().deadline ?? {};
    expect(on.game()).toMatchObject({ step, paused: null, deadline: { leftMs: totalMs, stands: true } });
    expect(on.show.hostView().canRedo).toBe(true);
  });

  it("the buzzers stay open, and the next step is timed", async () => {
    const on = await undoneTo("buzzing");
    buzz(on, 3);
    expect(on.game().question.buzzer).toBe(3);
    on.clock.advance(5000);
    expect(on.game().step).toBe("picking");
  });

  it.each([
    ["a pick", [{ type: "pick", seat: 1, choice: 1 }]],
    ["a pause and a resume", ["pause", "resume"]],
    ["auto-host", [{ type: "settings", autoHost: true }]],
  ])("%s starts the clock, with the whole time", async (_, commands) => {
    const on = await undoneTo("picking");
    for (const command of commands) on.must(command);
    on.clock.advance(9999);
    expect(on.game().step).toBe("picking");
    on.clock.advance(1);
    expect(on.game().step).toBe("picked");
  });

  it("a practice has the buzzers to itself, and gives them back", async () => {
    const on = await undoneTo("buzzing");
    on.must("practice-buzz");
    buzz(on, 1);
    expect([on.show.publicView().practice.ruling.seat, on.game().step]).toEqual([1, "buzzing"]);
    on.clock.advance(1000);
    on.must("end-practice");
    buzz(on, 2);
    expect(on.game().question.buzzer).toBe(2);
  });
});

describe("mend a name, then undo to before that", () => {
  const names = (on) => on.game().podiums.map(({ name }) => name);

  it("the name stays, through undo, a restart and redo", async () => {
    const disk = memoryDisk();
    const on = await at("reading", { disk });
    on.must({ type: "rename", seat: 1, name: "Anne" });
    on.must("undo");
    expect([on.game().step, names(on)]).toEqual(["ready", ["Anne", "Bo", "Cy"]]);
    await on.show.close();
    const again = await stage({ disk });
    again.must("undo");
    expect([again.game().step, names(again)]).toEqual(["intro", ["Anne", "Bo", "Cy"]]);
    again.must({ type: "rename", seat: 2, name: "Beau" });
    again.must("redo");
    again.must("redo");
    expect([again.game().step, names(again)]).toEqual(["reading", ["Anne", "Beau", "Cy"]]);
  });
});
