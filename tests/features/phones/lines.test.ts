import { expect, it } from "vitest";
import { Lines } from "../../../src/features/phones/lines.ts";
import { fakeClock } from "../../support/fake-clock.ts";

it("pings each of a room's phones every two seconds, and wakes four times a second for them all", () => {
  const clock = fakeClock();
  const lines = new Lines(clock, { presence() {}, measured() {} });
  const pings = Array.from({ length: 100 }, (_, phone) => {
    const times = [];
    lines.connect(`phone ${phone}`, () => times.push(clock.now()));
    clock.advance(37);
    return times;
  });
  clock.advance(5000);
  for (const times of pings) times.length = 0;
  clock.advance(10_000);
  expect(pings.map((times) => times.length)).toEqual(Array(100).fill(5));
  expect(new Set(pings.flat()).size).toBe(40);
});
