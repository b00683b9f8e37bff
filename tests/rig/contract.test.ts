import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { screenRig } from "../../src/rig/screen-rig.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program as words } from "../../src/words/en/program.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { openBuzzers, SCHEDULE, spin } from "./windows.ts";

/** With no board, the keyboard stands in for the buttons. */
function onScreen() {
  const clock = fakeClock();
  const rig = screenRig({ words, clock, random: seededRandom(1) });
  const tap = (seat, button, { inMs = 0 } = {}) =>
    clock.after(inMs, () => rig.press({ seat, button, at: clock.now() }));
  return { rig, clock, tap };
}

const LOCKOUT_MS = 60;

describe.each([
  ["no rig", onScreen],
  ["bigboard", () => emulatedRig()],
  ["node-pixel", () => emulatedRig({ firmware: "node-pixel" })],
])("with %s", (kind, start) => {
  let prop = onScreen();
  let { rig, clock } = prop;
  const buzzers = (window) => openBuzzers(rig, { lockoutMs: LOCKOUT_MS, ms: 150, ...window });
  const remote = (seat, button, agoMs = 0) => rig.press({ seat, button, at: clock.now() - agoMs });
  const ruled = ({ rulings }) => {
    clock.runUntil(() => rulings.length > 0, 20_000);
    return rulings[0];
  };

  beforeAll(async () => {
    prop = await start();
    ({ rig, clock } = prop);
  });
  beforeEach(() => clock.advance(LOCKOUT_MS + 10));

  test("the first to buzz wins, once", () => {
    const open = buzzers();
    prop.tap(3, "buzzer", { inMs: 20, bounce: true });
    prop.tap(1, "buzzer", { inMs: 23, bounce: true });
    clock.advance(200);
    expect(open.rulings).toMatchObject([{ seat: 3, tie: false }]);
  });

  test("a stop button, and a seat that is left out, cannot buzz", () => {
    const open = buzzers({ seats: [2, 3] });
    prop.tap(1, "buzzer", { inMs: 20 });
    prop.tap(2, "stop", { inMs: 20 });
    prop.tap(3, "buzzer", { inMs: 40 });
    expect(ruled(open).seat).toBe(3);
  });

  test("a press after the deadline is ignored, even while the ruling waits", () => {
    const open = buzzers({ ms: 50, graceMs: 60 });
    prop.tap(1, "buzzer", { inMs: 65 });
    clock.advance(70);
    remote(2, "buzzer");
    expect(ruled(open)).toEqual({ seat: null, runnerUp: null, tie: false });
  });

  test("a press just before the opening locks its seat out, for a while", () => {
    prop.tap(1, "buzzer");
    clock.advance(10);
    const open = buzzers({ lockoutMs: 120, ms: 300 });
    prop.tap(1, "buzzer", { inMs: 50 });
    clock.advance(110);
    expect(open.rulings).toEqual([]);
    prop.tap(1, "buzzer", { inMs: 10 });
    expect(ruled(open).seat).toBe(1);
  });

  test("an early press on a phone locks out the seat's own button too", () => {
    remote(1, "buzzer");
    clock.advance(1);
    const open = buzzers();
    prop.tap(1, "buzzer", { inMs: 20 });
    prop.tap(2, "buzzer", { inMs: 30 });
    expect(ruled(open).seat).toBe(2);
  });

  test("a key buzzes", () => {
    const open = buzzers();
    clock.advance(20);
    remote(2, "buzzer");
    prop.tap(1, "buzzer", { inMs: 10 });
    expect(ruled(open).seat).toBe(2);
  });

  test("a phone that pressed first wins although it is heard last, and the margin is given", () => {
    const open = buzzers({ graceMs: 100 });
    prop.tap(1, "buzzer", { inMs: 40 });
    clock.advance(100);
    remote(3, "buzzer", 70);
    expect(ruled(open)).toMatchObject({ seat: 3, runnerUp: { seat: 1 }, tie: false });
    expect(Math.abs(open.rulings[0].runnerUp.marginUs - 10_000)).toBeLessThan(2000);
  });

  test("a phone that pressed in time wins although it is heard after the deadline", () => {
    const open = buzzers({ ms: 50, graceMs: 60 });
    clock.advance(90);
    remote(2, "buzzer", 50);
    expect(ruled(open).seat).toBe(2);
  });

  test("a phone's press from before the opening is an early press, however late it is heard", () => {
    const open = buzzers({ graceMs: 50 });
    clock.advance(20);
    remote(1, "buzzer", 25);
    clock.advance(10);
    remote(1, "buzzer");
    prop.tap(2, "buzzer", { inMs: 10 });
    expect(ruled(open).seat).toBe(2);
  });

  test("a tie is drawn, and is called one", () => {
    const rulings = Array.from({ length: 10 }, () => {
      const open = buzzers({ lockoutMs: 0 });
      clock.advance(15);
      for (const seat of [1, 2, 3]) prop.tap(seat, "buzzer", { inMs: 0 });
      clock.advance(45);
      return ruled(open);
    });
    if (kind === "no rig") expect(rulings.map(({ tie }) => tie)).not.toContain(false);
    else expect(rulings.filter(({ tie }) => tie).length).toBeGreaterThan(8);
    expect(new Set(rulings.map(({ seat }) => seat))).toEqual(new Set([1, 2, 3]));
  });

  test("a window that is cancelled or replaced never rules", () => {
    const cancelled = buzzers();
    cancelled.cancel();
    const replaced = spin(rig, { ms: 100 });
    const open = buzzers();
    cancelled.cancel();
    prop.tap(2, "stop", { inMs: 100 });
    prop.tap(2, "buzzer", { inMs: 120 });
    clock.advance(200);
    expect([cancelled.rulings, replaced.rulings, replaced.hops]).toEqual([[], [], []]);
    expect(open.rulings).toMatchObject([{ seat: 2 }]);
  });

  test("only the spinning player's stop button ends the spin, on the hop that is lit", () => {
    const spinning = spin(rig);
    expect(spinning.hops).toEqual([]);
    clock.runUntil(() => spinning.hops.includes(1));
    prop.tap(1, "stop");
    prop.tap(2, "buzzer");
    clock.runUntil(() => spinning.hops.includes(3));
    prop.tap(2, "stop", { inMs: 25, bounce: true });
    clock.advance(150);
    expect(spinning.rulings).toEqual([{ hop: 3, by: "button" }]);
    expect(spinning.hops).toEqual([0, 1, 2, 3]);
    if (prop.brightest) expect(prop.brightest()).toEqual([SCHEDULE[3]]);
  });

  test("a remote stop takes the hop that was lit when it was pressed", () => {
    const spinning = spin(rig);
    clock.runUntil(() => spinning.hops.includes(3));
    clock.advance(20);
    remote(2, "stop", 50);
    expect(spinning.rulings).toEqual([]);
    remote(2, "stop");
    clock.advance(50);
    expect(spinning.rulings).toEqual([{ hop: 2, by: "button" }]);
    if (prop.brightest) expect(prop.brightest()).toEqual([SCHEDULE[2]]);
  });

  test("a stop that comes as the spin starts is not lost", () => {
    const spinning = spin(rig);
    remote(2, "stop");
    expect(ruled(spinning)).toEqual({ hop: 0, by: "button" });
  });

  test("a spin that nobody stops goes round its schedule and ends by itself, with 7 ms hops", () => {
    const spinning = spin(rig, { hopMs: 7, ms: 249 });
    expect(ruled(spinning)).toEqual({ hop: 35, by: "time" });
    clock.advance(30);
    if (prop.brightest) expect(prop.brightest()).toEqual([SCHEDULE[35 % 18]]);
  });
});
