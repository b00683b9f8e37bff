import { describe, expect, test } from "vitest";
import { emulatedRig } from "../support/emulated-rig.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { openBuzzers, SCHEDULE, spin } from "./windows.ts";

const SQUARE_7 = { kind: "square", seat: 3, square: 7 };

const MISHAPS = {
  unplugged: {
    harm: ({ cable }) => cable.unplug(),
    cure: ({ cable }) => cable.plug("/dev/ttyACM1"),
    says: /was unplugged/,
  },
  reset: { harm: ({ board }) => board.reset(), cure() {}, says: /restarted/ },
  silent: { harm: ({ cable }) => cable.cut(), cure: ({ cable }) => cable.mend(), says: /stopped answering/ },
  deaf: {
    harm: ({ cable }) => Object.assign(cable, { carriesToBoard: false }),
    cure: ({ cable }) => cable.mend(),
    says: /stopped answering/,
  },
};

const STATES = {
  "between windows": () => ({ rulings: [], cancel() {} }),
  "with the buzzers open": (rig) => openBuzzers(rig, { ms: 5000 }),
  "in mid-spin": (rig) => spin(rig, { ms: 30_000, hopMs: 150 }),
};

const lost = (prop, limitMs = 2000) =>
  prop.until(() => prop.statuses.some(({ link }) => link === "lost"), limitMs);
const links = ({ statuses }) =>
  statuses.map(({ link }) => link).filter((link, index, all) => link !== all[index - 1]);

describe.each(Object.entries(MISHAPS))("a board that is %s", (_name, { harm, cure, says }) => {
  test.each(Object.entries(STATES))(
    "%s is missed within 2 s, found again and repainted",
    async (_state, begin) => {
      const prop = await emulatedRig();
      prop.rig.show(SQUARE_7, true);
      const window = begin(prop.rig);
      await prop.run(200);
      harm(prop);
      await lost(prop);
      expect(prop.rig.status().message).toMatch(says);
      window.cancel();

      cure(prop);
      await prop.connected();
      await prop.run(100);
      expect(prop.rig.status().port).toBe(prop.cable.path);
      expect([prop.brightest(), prop.lamps()]).toEqual([[7], [3]]);

      const next = spin(prop.rig);
      await prop.until(() => next.hops.includes(2));
      prop.tap(2, "stop", { inMs: 10 });
      await prop.run(100);
      expect([window.rulings, next.rulings]).toEqual([[], [{ hop: 2, by: "button" }]]);
      expect(links(prop)).toEqual(["connected", "lost", "connected"]);
    },
  );
});

test("stock firmware that is reset is missed within 2 s, and set up again", async () => {
  const prop = await emulatedRig({ firmware: "node-pixel", resetsOnOpen: false });
  expect(prop.rig.status().message).toMatch(/Timing is coarser/);
  prop.rig.show(SQUARE_7, true);
  prop.board.reset();
  await lost(prop);
  await prop.connected();
  const open = openBuzzers(prop.rig);
  prop.tap(2, "buzzer", { inMs: 20 });
  await prop.run(60);
  expect([open.rulings[0].seat, prop.brightest(), prop.lamps()]).toEqual([2, [7], [3]]);
});

test("the keyboard finishes a spin that lost its board, and plays on", async () => {
  const prop = await emulatedRig();
  const spinning = spin(prop.rig);
  await prop.until(() => spinning.hops.includes(2));
  prop.cable.unplug();
  await prop.until(() => spinning.hops.includes(6));
  await prop.run(10);
  prop.rig.press({ seat: 2, button: "stop", at: prop.clock.now() });
  await prop.run(10);
  expect([spinning.hops, spinning.rulings]).toEqual([[0, 1, 2, 3, 4, 5, 6], [{ hop: 6, by: "button" }]]);

  const open = openBuzzers(prop.rig);
  prop.rig.press({ seat: 1, button: "buzzer", at: prop.clock.now() });
  await prop.run(10);
  expect(open.rulings).toMatchObject([{ seat: 1 }]);
});

describe("a stop that the board latched", () => {
  async function stopUnheard(options = {}) {
    const prop = await emulatedRig(options);
    const spinning = spin(prop.rig, { ms: 30_000 });
    await prop.until(() => spinning.hops.includes(4));
    prop.cable.cut();
    prop.tap(2, "stop", { inMs: 10 });
    return { prop, spinning };
  }

  test("during a short break in the line counts once, and nobody is told of a loss", async () => {
    const { prop, spinning } = await stopUnheard();
    await prop.run(900);
    prop.cable.mend();
    await prop.run(1000);
    expect(spinning.rulings).toEqual([{ hop: 4, by: "button" }]);
    expect(links(prop)).toEqual(["connected"]);
  });

  test("counts once although its acknowledgement is lost", async () => {
    const { prop, spinning } = await stopUnheard();
    const presses = [];
    prop.rig.onPress((press) => presses.push(press));
    prop.cable.carriesToHost = true;
    await prop.run(500);
    prop.cable.mend();
    await prop.run(500);
    expect([spinning.rulings, presses.length]).toEqual([[{ hop: 4, by: "button" }], 1]);
  });

  test("during a long break ends the spin when the board returns", async () => {
    const { prop, spinning } = await stopUnheard({ resetsOnOpen: false });
    await lost(prop);
    prop.cable.mend();
    await prop.connected();
    await prop.run(100);
    expect([spinning.rulings, prop.brightest()]).toEqual([[{ hop: 4, by: "button" }], [SCHEDULE[4]]]);
  });

  test("is told to the host, if the game has meanwhile given the spin back", async () => {
    const { prop, spinning } = await stopUnheard({ resetsOnOpen: false });
    await lost(prop);
    spinning.cancel();
    prop.cable.mend();
    await prop.connected();
    expect(spinning.rulings).toEqual([]);
    expect(prop.rig.status().message).toContain(`seat 2 stopped the ring on square ${SCHEDULE[4]}`);
  });
});

test("a buzz that was waiting for the phones is ruled on before the loss is announced", async () => {
  const prop = await emulatedRig();
  const open = openBuzzers(prop.rig, { graceMs: 250, ms: 5000 });
  prop.rig.onStatus(open.cancel);
  prop.tap(3, "buzzer", { inMs: 20 });
  await prop.run(40);
  prop.cable.unplug();
  await lost(prop);
  expect(open.rulings).toMatchObject([{ seat: 3 }]);
});

describe("a starved CPU is not a lost board", () => {
  test("when the emulator stands still for 10 s", async () => {
    const prop = await emulatedRig({ prepare: (cable) => Object.assign(cable.source, { emulated: true }) });
    prop.cable.stalled = true;
    await prop.run(10_000);
    prop.cable.stalled = false;
    await prop.run(2000);
    expect(links(prop)).toEqual(["connected"]);
  });

  test("when the emulator runs at a quarter speed", async () => {
    const prop = await emulatedRig({ rate: 0.25 });
    prop.rig.show({ kind: "attract" }, false);
    await prop.run(2000);
    const spinning = spin(prop.rig, { hopMs: 7, ms: 1500 });
    await prop.until(() => spinning.hops.length > 10);
    prop.tap(2, "stop");
    await prop.run(200);
    expect(prop.brightest()).toEqual([spinning.square()]);
    expect(links(prop)).toEqual(["connected"]);
  });

  test("when the host is blocked for so long that the board gives up its spin", async () => {
    const steady = fakeClock();
    let blockedMs = 0;
    const prop = await emulatedRig({ clock: { ...steady, now: () => steady.now() + blockedMs } });
    const spinning = spin(prop.rig, { ms: 30_000, hopMs: 150 });
    await prop.run(200);
    blockedMs = 6000;
    prop.cable.catchUp();
    expect(prop.brightest()).toEqual([]);

    await prop.run(600);
    prop.tap(2, "stop");
    await prop.run(100);
    expect(prop.brightest()).toEqual([spinning.square()]);
    expect(links(prop)).toEqual(["connected"]);
  });
});

test("if the host dies, the ring leaves its spin by itself", async () => {
  const prop = await emulatedRig();
  spin(prop.rig, { ms: 30_000, hopMs: 150 });
  await prop.run(200);
  expect([prop.brightest().length, prop.lamps()]).toEqual([1, [2]]);
  prop.board.run(5_200_000);
  expect([prop.brightest(), prop.lamps()]).toEqual([[], []]);
});

test("closing in mid-spin darkens the ring and the lamps, and frees the port", async () => {
  const prop = await emulatedRig();
  const spinning = spin(prop.rig);
  await prop.run(200);
  await prop.rig.close();
  prop.clock.advance(50);
  expect([prop.brightest(), prop.lamps(), prop.cable.isOpen(), spinning.rulings]).toEqual([
    [],
    [],
    false,
    [],
  ]);
});

test("a stop pressed before the ring began to spin does not come back when the board is lost", async () => {
  const prop = await emulatedRig();
  const spinning = spin(prop.rig);
  prop.tap(2, "stop", { inMs: 1 });
  await prop.until(() => spinning.hops.includes(3));
  prop.cable.unplug();
  await prop.run(100);
  expect(spinning.rulings).toEqual([]);
});
