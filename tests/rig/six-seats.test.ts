import { describe, expect, test } from "vitest";
import { DEFAULT_RIG_FILE, USUAL_PIEZO, usualPodiums } from "../../src/rig/wiring.ts";
import { emulatedRig, unconnectedRig } from "../support/emulated-rig.ts";
import { openBuzzers, spin } from "./windows.ts";

const SIX = [1, 2, 3, 4, 5, 6];
const wired = (seats, podiums) => ({ ...DEFAULT_RIG_FILE, ...usualPodiums(seats, podiums) });

test.each([
  ["bigboard", 6, "lamps"],
  ["bigboard", 6, "stops"],
  ["node-pixel", 6, "stops"],
  ["first", 1, "lamps"],
])("on %s firmware the last of %i seats with %s buzzes and stops", async (firmware, seat, podiums) => {
  const prop = await emulatedRig({ firmware, rigFile: wired(seat, podiums) });
  const { rulings } = openBuzzers(prop.rig, { seats: SIX.slice(0, seat) });
  prop.tap(seat, "buzzer", { inMs: 30, bounce: true });
  await prop.run(100);
  expect([rulings.map((ruling) => ruling.seat), prop.rig.status().stuck]).toEqual([[seat], []]);
  const spun = spin(prop.rig, { seat, hopMs: 150 });
  await prop.run(280);
  const seen = [prop.brightest(), prop.lamps()];
  prop.tap(seat, "stop", { bounce: true });
  await prop.run(60);
  expect(seen).toEqual([[spun.square()], podiums === "lamps" ? [seat] : []]);
});

describe.each(["bigboard", "first"])("with three of six seats wired, on %s firmware", (firmware) => {
  test("a key and a button 3 ms apart are ranked on one clock", async () => {
    const prop = await emulatedRig({ firmware, rate: 1.005 });
    await prop.run(500);
    const winners = [];
    for (const keyBehindMs of [-3, 3, null]) {
      const { rulings } = openBuzzers(prop.rig, { seats: SIX, lockoutMs: 0 });
      if (keyBehindMs !== null) prop.tap(2, "buzzer", { inMs: 30 });
      await prop.run(30 + (keyBehindMs ?? 0));
      prop.rig.press({ seat: 5, button: "buzzer", at: prop.clock.now() });
      await prop.run(90);
      winners.push(rulings.map(({ seat }) => seat));
    }
    expect(winners).toEqual([[5], [2], [5]]);
  });

  test("an unwired seat spins on the ring, and stops it by key", async () => {
    const prop = await emulatedRig({ firmware });
    const spun = spin(prop.rig, { seat: 5, hopMs: 150 });
    await prop.run(400);
    const lit = prop.brightest();
    prop.tap(2, "stop");
    prop.rig.press({ seat: 5, button: "stop", at: prop.clock.now() });
    await prop.run(60);
    expect([spun.rulings, [spun.square()]]).toEqual([[{ hop: 2, by: "button" }], lit]);
  });
});

describe("a board that is asked for more than its firmware has", () => {
  test.each([
    ["first", wired(4), /older bigboard firmware.*flash it: run `bigboard flash`/],
    ["first", { ...DEFAULT_RIG_FILE, piezo: USUAL_PIEZO }, /flash it/],
    ["node-pixel", { ...DEFAULT_RIG_FILE, piezo: USUAL_PIEZO }, /node-pixel's firmware.*flash it/],
  ])("says to flash it (%s, %#)", async (firmware, rigFile, remedy) => {
    const prop = unconnectedRig({ firmware, rigFile });
    await prop.until(() => remedy.test(prop.rig.status().message));
    expect(prop.rig.status().link).toBe("searching");
  });

  test("spins without the faces, and says so", async () => {
    const prop = await emulatedRig({ firmware: "first" });
    expect(prop.rig.status().message).not.toMatch(/flash/);
    const spun = spin(prop.rig, { faces: { hopsPerSet: 18, whammies: [[1, 2]] } });
    prop.tap(2, "stop", { inMs: 100 });
    await prop.run(150);
    expect(spun.rulings).toMatchObject([{ by: "button" }]);
    expect(prop.rig.status()).toMatchObject({
      link: "connected",
      message: expect.stringMatching(/faces.*flash it/),
    });
  });
});
