import { expect, test } from "vitest";
import { seededRandom } from "../../src/system/random.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { goTo, stage } from "../support/stage.ts";
import { openBuzzers, spin } from "./windows.ts";

/** The firmware's clock starts this long before its wrap. */
const FIRST_WRAP_MS = 4000;

test.each([1.005, 0.995])(
  "a phone and a button 3 ms apart are told apart, with the board's clock at %d",
  async (rate) => {
    const prop = await emulatedRig({ rate });
    const random = seededRandom(4);
    for (let trial = 0; trial < 8; trial++) {
      const phoneLeadMs = trial % 2 === 0 ? 3 : -3;
      const open = openBuzzers(prop.rig, { ms: 5000, graceMs: 250 });
      const inMs = 1500 + random(3000);
      const at = prop.tap(1, "buzzer", { inMs, bounce: true }) - phoneLeadMs;
      prop.clock.after(inMs + 130 + random(40), () => prop.rig.press({ seat: 2, button: "buzzer", at }));
      await prop.run(inMs + 120);
      expect(prop.lamps()).toEqual([]);
      await prop.until(() => open.rulings.length > 0);
      expect(open.rulings[0].seat).toBe(phoneLeadMs > 0 ? 2 : 1);
      await prop.run(300);
    }
  },
);

test("a buzz and a stop are right across the wrap of the board's clock", async () => {
  const buzzing = await emulatedRig();
  await buzzing.run(FIRST_WRAP_MS - 150 - buzzing.clock.now());
  const open = openBuzzers(buzzing.rig, { graceMs: 250 });
  const at = buzzing.tap(1, "buzzer", { inMs: 200 }) - 100;
  await buzzing.run(250);
  buzzing.rig.press({ seat: 3, button: "buzzer", at: at + 5 });
  await buzzing.run(300);
  expect(open.rulings).toMatchObject([{ seat: 3, runnerUp: { seat: 1 } }]);
  expect(open.rulings[0].runnerUp.marginUs / 1000).toBeCloseTo(95, -0.7);

  const stopping = await emulatedRig();
  await stopping.run(FIRST_WRAP_MS - 200 - stopping.clock.now());
  const spinning = spin(stopping.rig);
  await stopping.until(() => spinning.hops.includes(5));
  stopping.rig.press({ seat: 2, button: "stop", at: stopping.clock.now() - 180 });
  await stopping.run(50);
  expect(spinning.rulings).toEqual([{ hop: 1, by: "button" }]);
});

test("the winner's lamp is lit before the host has heard, and a close buzz gets its margin", async () => {
  const prop = await emulatedRig();
  const on = await stage({ rig: prop.rig, clock: prop.clock });
  on.must("new-game");
  goTo(on, "reading");
  for (const marginMs of [0.08, 60]) {
    on.must(on.game().buzz ? "undo" : "open-buzzers");
    await prop.run(500);
    prop.tap(2, "buzzer", { inMs: 20 });
    prop.tap(1, "buzzer", { inMs: 20 + marginMs });
    await prop.run(22);
    expect([prop.lamps(), on.game().buzz]).toEqual([[2], null]);
    await prop.run(10);
    expect(on.game().buzz).toMatchObject({ seat: 2, tie: false });
    await prop.run(100);
    expect(on.game().buzz.runnerUp).toEqual({ seat: 1, marginUs: expect.closeTo(marginMs * 1000, -1.6) });
  }
});

test("the seat that wins a tie is the one whose lamp lit", async () => {
  const prop = await emulatedRig();
  for (let trial = 0; trial < 8; trial++) {
    const open = openBuzzers(prop.rig, { lockoutMs: 0 });
    for (const seat of [1, 2, 3]) prop.tap(seat, "buzzer", { inMs: 20 });
    await prop.run(25);
    const lamps = prop.lamps();
    await prop.run(80);
    expect(open.rulings).toMatchObject([{ seat: lamps[0], tie: true }]);
  }
});

test.each(["bigboard", "node-pixel"])(
  "on %s a held button does not count, blocks nobody, and is reported",
  async (firmware) => {
    const prop = await emulatedRig({ firmware });
    const presses = [];
    prop.rig.onPress(({ seat, button }) => presses.push(`${seat} ${button}`));
    prop.hold(1, "buzzer", { bounce: true });
    await prop.run(300);
    const open = openBuzzers(prop.rig);
    prop.tap(3, "buzzer", { inMs: 50, bounce: true });
    await prop.run(200);
    expect([open.rulings[0].seat, prop.rig.status().stuck]).toEqual([3, []]);

    await prop.until(() => prop.rig.status().stuck.length > 0, 3000);
    expect(prop.rig.status().stuck).toEqual([{ seat: 1, button: "buzzer" }]);
    expect(prop.rig.status().message).toMatch(/^Seat 1's buzzer is stuck down\. Free it/);
    prop.letGo(1, "buzzer", { bounce: true });
    await prop.until(() => prop.rig.status().stuck.length === 0, 300);
    expect(presses).toEqual(["1 buzzer", "3 buzzer"]);
  },
);
