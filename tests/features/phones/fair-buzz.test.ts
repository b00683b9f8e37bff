import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_CREDIT_MS, PhoneClock } from "../../../src/features/phones/phone-clock.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { emulatedRig } from "../../support/emulated-rig.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { room, startAt } from "./room.ts";

const LEAD_MS = 50;

/** 150 ± 20 ms each way, on a phone whose clock is years off and runs 100 ppm fast. */
function farAway(on, seed) {
  const random = seededRandom(seed);
  return { delayMs: () => 130 + random(40_001) / 1000, clock: () => 1.7e12 + on.clock.now() * 1.0001 };
}

/** Who wins a practice buzz in which `second` is pressed 50 ms after `first`. */
function race(on, first, second) {
  on.must("practice-buzz");
  on.clock.advance(200);
  first();
  on.clock.advance(LEAD_MS);
  second();
  on.clock.runUntil(() => on.show.publicView().practice.ruling);
  on.clock.advance(400);
  return on.show.publicView().practice.ruling.seat;
}

describe("a phone with 150 ± 20 ms of delay each way", () => {
  const rivals = {
    "a phone on a quick link": (on) => {
      const near = on.seated("near", 2, { delayMs: () => 2 });
      return () => near.tap("buzzer");
    },
    "a key at the console": (on) => () => on.must({ type: "button", seat: 2, button: "buzzer" }),
  };

  test.each(Object.keys(rivals))(
    "wins 99 in 100 buzzes 50 ms before %s, and loses those after",
    async (rival) => {
      const wins = { before: 0, after: 0 };
      for (let seed = 1; seed <= 20; seed++) {
        const on = await room({ seed });
        const far = on.seated("far", 1, farAway(on, seed));
        const [tap, other] = [() => far.tap("buzzer"), rivals[rival](on)];
        on.clock.advance(500);
        for (let trial = 0; trial < 25; trial++) {
          wins.before += Number(race(on, tap, other) === 1);
          wins.after += Number(race(on, other, tap) === 1);
        }
      }
      expect(wins.before).toBeGreaterThanOrEqual(495);
      expect(wins.after).toBeLessThanOrEqual(5);
    },
  );

  test.each([0.995, 1.005])("does so against an emulated Arduino whose clock runs at %f", async (rate) => {
    const clock = fakeClock();
    const prop = await emulatedRig({ clock, rate });
    await prop.connected();
    const on = await room({ clock: prop.clock, rig: prop.rig });
    const far = on.seated("far", 1, farAway(on, 7));
    const [tap, wired] = [() => far.tap("buzzer"), () => prop.tap(2, "buzzer")];
    on.clock.advance(500);
    const winners = Array.from({ length: 6 }, () => [race(on, tap, wired), race(on, wired, tap)]);
    expect(winners).toEqual(Array(6).fill([1, 2]));
  });
});

test("a ruling waits for phones only while one is seated", async () => {
  const on = await room();
  const waitedMs = () => {
    startAt(on, "buzzing");
    const pressedAt = on.clock.now();
    on.must({ type: "button", seat: 2, button: "buzzer" });
    on.clock.runUntil(() => on.position().step === "answering");
    return on.clock.now() - pressedAt;
  };
  await on.phone("ann").join();
  expect(waitedMs()).toBe(0);
  on.must("seat-all-phones");
  expect(waitedMs()).toBe(MAX_CREDIT_MS);
  on.must("free-seat");
  expect(waitedMs()).toBe(0);
});

describe("a phone's clock", () => {
  test("whatever it claims, a press is dated at most 250 ms back, and never ahead", () => {
    const claim = fc.double({ noNaN: true, noDefaultInfinity: true });
    const property = fc.property(fc.array(claim), claim, (readings, claimed) => {
      const clock = new PhoneClock();
      for (const [index, phoneAt] of readings.entries())
        clock.add({ sentAt: index, phoneAt, answeredAt: index + 9 });
      const at = clock.pressedAt(claimed, 1000);
      return at <= 1000 && at >= 1000 - (readings.length > 0 ? MAX_CREDIT_MS : 0);
    });
    fc.assert(property, { seed: 1 });
  });

  test("one late answer does not move it", () => {
    const clock = new PhoneClock();
    clock.add({ sentAt: 0, phoneAt: 5010, answeredAt: 20 });
    clock.add({ sentAt: 100, phoneAt: 5110, answeredAt: 900 });
    expect(clock.pressedAt(5900, 1000)).toBe(900);
  });

  test("one round trip puts it right after the phone has slept", () => {
    const clock = new PhoneClock();
    clock.add({ sentAt: 0, phoneAt: 5002, answeredAt: 4 });
    clock.add({ sentAt: 60_000, phoneAt: 6010, answeredAt: 60_020 });
    expect(clock.pressedAt(6900, 61_000)).toBe(60_900);
  });
});
