import { expect, test } from "vitest";
import { seededRandom } from "../../src/system/random.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { openBuzzers, spin } from "./windows.ts";

const ROUNDS = 12;
const noisy = (options) =>
  emulatedRig({ prepare: (cable) => Object.assign(cable, { noise: 0.01 }), ...options });

test("with 1 byte in 100 damaged each way, from the handshake on, no ruling is wrong and the ring heals", async () => {
  const prop = await noisy({ seed: 5 });
  const random = seededRandom(9);
  const presses = [];
  prop.rig.onPress((press) => presses.push(press));

  for (let round = 0; round < ROUNDS; round++) {
    const first = 1 + random(3);
    const second = (first % 3) + 1;
    prop.rig.show({ kind: "attract" }, false);
    const open = openBuzzers(prop.rig, { ms: 2000, lockoutMs: 0 });
    prop.tap(first, "buzzer", { inMs: 300 });
    prop.tap(second, "buzzer", { inMs: 300.1 });
    await prop.until(() => open.rulings.length > 0);

    const schedule = Array.from({ length: 200 }, (_, hop) => ((hop * 5 + round) % 18) + 1);
    const spinning = spin(prop.rig, { seat: first, schedule });
    await prop.until(() => spinning.hops.length > 1);
    await prop.run(random(100));
    // Squares change in the half millisecond that a write takes, so the ring is read at the very press.
    let lit = [];
    prop.board.at(prop.tap(first, "stop", { inMs: 1 }) * 1000, () => {
      lit = prop.brightest();
    });
    await prop.until(() => spinning.rulings.length > 0);

    expect(open.rulings).toMatchObject([{ seat: first }]);
    expect([spinning.rulings.length, spinning.square()]).toEqual([1, ...lit]);
    prop.rig.show({ kind: "whammy", seat: second, square: round + 1 }, true);
    await prop.until(() => `${prop.brightest()} ${prop.lamps()}` === `${round + 1} ${second}`, 1000);
  }

  await prop.run(200);
  expect(presses).toHaveLength(3 * ROUNDS);
  expect(prop.cable.damagedBytes).toBeGreaterThan(200);
  expect(prop.statuses.map(({ link }) => link)).not.toContain("lost");
});

test("a picture that noise has spoiled is never shown", async () => {
  const prop = await noisy({ seed: 2 });
  const bench = prop.rig.bench();
  const picture = (shift) => Array.from({ length: 18 }, (_, led) => [0, (led + shift) % 2 ? 255 : 0, 0]);
  const seen = new Set();
  await prop.run(500);
  prop.board.onFrame(({ bytes }) => seen.add(bytes.slice(0, 54).join()));
  for (let shift = 0; shift < 10; shift++) {
    bench.paint(picture(shift));
    await prop.until(() => prop.leds()[shift % 2][1] === 0 && prop.leds()[1 - (shift % 2)][1] > 0);
  }
  seen.delete(new Uint8Array(54).join());
  expect(seen.size).toBe(2);
});

test("the stop is exact with 50 ms of delay each way", async () => {
  const prop = await emulatedRig({ delayMs: 50 });
  const spinning = spin(prop.rig, { hopMs: 20 });
  await prop.until(() => spinning.hops.includes(3));
  await prop.run(17);
  const lit = prop.brightest();
  prop.tap(2, "stop");
  await prop.run(200);
  expect([spinning.square()]).toEqual(lit);
  expect(prop.rig.status().roundTripMs).toBeGreaterThan(100);
});
