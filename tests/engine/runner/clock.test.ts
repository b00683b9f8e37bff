import { describe, expect, it } from "vitest";
import { screenRig } from "../../../src/rig/screen-rig.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { signal } from "../../../src/system/signal.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, PLAYERS, stage, toTheBoard } from "../../support/stage.ts";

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

describe("deadlines", () => {
  it.each([
    ["tv", 1, 5000],
    ["classroom", 1, 15_000],
    ["tv", 20, 250],
  ])("%s at speed %d keeps the buzzers open for %d ms", async (rules, speed, ms) => {
    const on = await at("buzzing", { rules, speed });
    on.clock.advance(ms - 1);
    expect(on.game()).toMatchObject({ step: "buzzing", deadline: { kind: "buzz", totalMs: ms, leftMs: 1 } });
    on.clock.advance(1);
    expect(on.game().step).toBe("picking");
  });

  it("stops the answer clock when the answer is given, however long the typing takes", async () => {
    const on = await at("buzzing");
    buzz(on, 2);
    on.clock.advance(4900);
    on.must("next");
    on.clock.advance(600_000);
    expect(on.game()).toMatchObject({ step: "judging", deadline: null });
  });

  it("does not restart the pick clock for a pick", async () => {
    const on = await at("picking");
    on.clock.advance(9000);
    on.must({ type: "pick", seat: 1, choice: 1 });
    on.clock.advance(1000);
    expect(on.game().step).toBe("picked");
  });

  it("locks out a player who pressed just before the opening", async () => {
    const on = await at("reading");
    buzz(on, 1);
    on.clock.advance(50);
    on.must("open-buzzers");
    on.clock.advance(100);
    buzz(on, 1);
    expect(on.game().step).toBe("buzzing");
    on.clock.advance(300);
    buzz(on, 1);
    expect(on.game().question.buzzer).toBe(1);
  });

  it("ends a spin that nobody stops, and takes no other seat's stop", async () => {
    const on = await stage();
    toTheBoard(on);
    on.must("next");
    on.must({ type: "button", seat: 2, button: "stop" });
    on.clock.advance(29_999);
    expect(on.game().step).toBe("spinning");
    on.clock.advance(1);
    expect(on.game().spin.seat).toBe(1);
  });

  it("awards the square and faces that the screens last showed", async () => {
    const on = await stage();
    const hops = [];
    on.show.hopped.listen((light) => hops.push(light));
    toTheBoard(on);
    on.must("next");
    on.clock.advance(1600);
    on.must({ type: "button", seat: 1, button: "stop" });
    on.clock.advance(0);
    expect(hops).toHaveLength(11);
    expect(on.game().spin).toMatchObject({ stopped: hops.at(-1).square, faces: hops.at(-1).faces });
  });

  it("gives press-or-pass a limit only when there is no host", async () => {
    const on = await stage();
    toTheBoard(on);
    on.clock.advance(60_000);
    expect(on.game()).toMatchObject({ step: "deciding", deadline: null });
    on.must({ type: "settings", autoHost: true });
    on.clock.advance(20_000);
    expect(on.game().step).toBe("spinning");
  });
});

it.each([
  [40, { seat: 3, marginUs: 40_000 }],
  [400, null],
])("a buzz %d ms behind a winner who keeps mashing has the margin %j", async (behindMs, runnerUp) => {
  const on = await at("buzzing");
  buzz(on, 1);
  on.clock.advance(behindMs - 10);
  buzz(on, 1);
  on.clock.advance(10);
  buzz(on, 3);
  expect(on.game().buzz).toEqual({ seat: 1, runnerUp, tie: false });
});

describe("a pause", () => {
  it("holds the time left, and takes no press or play", async () => {
    const on = await at("buzzing");
    on.clock.advance(2000);
    on.must("pause");
    buzz(on, 1);
    on.clock.advance(60_000);
    expect(on.send({ type: "time-up" })).toMatchObject({
      ok: false,
      error: expect.stringContaining("paused"),
    });
    expect(on.game()).toMatchObject({ step: "buzzing", paused: "host", deadline: { leftMs: 3000 } });
    on.must("next");
    on.clock.advance(2999);
    expect(on.game().step).toBe("buzzing");
    on.clock.advance(1);
    expect(on.game().step).toBe("picking");
  });

  it("cuts a spin short without spending it, and lets the host enter what the room saw", async () => {
    const on = await stage();
    toTheBoard(on);
    const whammy = { type: "enter-stop", square: 3, face: 3 };
    expect(on.send(whammy).ok).toBe(false);
    on.must("next");
    on.must("pause");
    expect(on.game()).toMatchObject({ step: "deciding", interrupted: true });
    expect(on.game().players[0].earned).toBe(2);
    on.must(whammy);
    expect(on.game().players[0]).toMatchObject({ earned: 1, whammies: 1 });
  });

  it("follows a sleep, with the time that the player had before it", async () => {
    const timers = fakeClock();
    let sleptMs = 0;
    const clock = { ...timers, now: () => timers.now() + sleptMs };
    const on = await at("buzzing", { clock });
    clock.advance(1000);
    sleptMs = 3_600_000;
    clock.advance(10_000);
    expect(on.game()).toMatchObject({ step: "buzzing", paused: "sleep", deadline: { leftMs: 4000 } });
  });

  it("does not follow a jump of the date", async () => {
    const timers = fakeClock();
    let jumpMs = 0;
    const on = await at("buzzing", { clock: { ...timers, date: () => timers.date() + jumpMs } });
    jumpMs = 86_400_000;
    timers.advance(1000);
    expect(on.game()).toMatchObject({ step: "buzzing", paused: null, deadline: { leftMs: 4000 } });
  });

  it("follows a lost rig, and ends when it is back unless the host paused too", async () => {
    const clock = fakeClock();
    const statuses = signal();
    const rig = { ...screenRig({ words, clock, random: seededRandom(1) }), onStatus: statuses.listen };
    const on = await at("buzzing", { clock, rig });
    statuses.send({ link: "lost" });
    expect(on.game().paused).toBe("rig");
    statuses.send({ link: "connected" });
    expect(on.game().paused).toBe(null);
    statuses.send({ link: "lost" });
    on.must("resume");
    statuses.send({ link: "lost" });
    expect(on.game().paused).toBe(null);
    on.must("pause");
    statuses.send({ link: "connected" });
    expect(on.game().paused).toBe("host");
  });
});

describe("undo", () => {
  it("opens the buzzers again, for the whole time", async () => {
    const on = await at("buzzing");
    on.clock.advance(3000);
    buzz(on, 1);
    on.clock.advance(500);
    on.must("undo");
    expect(on.game()).toMatchObject({ step: "buzzing", buzz: null, deadline: { leftMs: 5000 } });
    on.clock.advance(300);
    buzz(on, 3);
    expect(on.game()).toMatchObject({ step: "answering", buzz: { seat: 3 } });
  });

  it("goes from a result to press-or-pass, and redo brings the same result back", async () => {
    const on = await stage();
    toTheBoard(on);
    on.must("next");
    on.must("next");
    on.clock.advance(0);
    const { window, ...stopped } = on.position();
    on.must("undo");
    expect(on.game().step).toBe("deciding");
    on.must("redo");
    expect(on.position()).toEqual({ ...stopped, window: window + 2 });
    expect(on.send({ type: "redo" }).ok).toBe(false);
  });

  it("pauses a game that would take the step again by itself", async () => {
    const on = await at("reading", { settings: { autoHost: true } });
    on.must("undo");
    on.clock.advance(60_000);
    expect(on.game()).toMatchObject({ step: "ready", paused: "undo" });
  });
});

describe("practice", () => {
  it("runs a buzz and a spin that leave the game and the journal alone", async () => {
    const on = await at("ready");
    const [before, seq] = [on.position(), on.runner.seq];
    on.must("practice-buzz");
    buzz(on, 3);
    expect(on.show.publicView().practice.ruling.seat).toBe(3);
    on.must({ type: "practice-spin", seat: 2 });
    on.must({ type: "button", seat: 2, button: "stop" });
    on.clock.advance(0);
    expect(on.show.publicView().practice.stop.faces).toHaveLength(18);
    on.must("end-practice");
    expect([on.show.publicView().practice, on.position(), on.runner.seq]).toEqual([null, before, seq]);
  });

  it("cannot take the buttons from a running clock", async () => {
    const on = await at("buzzing");
    expect(on.send({ type: "practice-buzz" }).ok).toBe(false);
  });
});
