import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { shareOut } from "../../../src/features/classroom/plan.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, stage } from "../../support/stage.ts";
import { playLesson, spinTrims, startClassGame } from "./lesson.ts";

const MINUTE_MS = 60_000;
const finish = (on) => on.show.hostView().rooms.finish;
const spins = (on) => on.position().players.map((player) => player.earned + player.passed);

async function lesson(minutes, given) {
  const on = await stage(given);
  on.must({ type: "finish-by", minutes });
  startClassGame(on);
  return on;
}

/** At round 1's tally, with far more spins than time. */
async function shortOfTime(given) {
  const on = await stage(given);
  startClassGame(on);
  playLesson(on, { until: () => on.position().step === "tally" });
  for (const [index, earned] of [12, 12, 6].entries()) on.must({ type: "correct", seat: index + 1, earned });
  on.must({ type: "finish-by", minutes: 12 });
  return on;
}

test("fast and slow classes end in time, use most of it, and seldom lose a spin once a board has begun", async () => {
  const games = [];
  for (const slowness of [0.6, 1, 1.8]) {
    for (const minutes of [6, 9, 12]) {
      for (let turn = 0; turn < 2; turn++) {
        const seed = games.length + 1;
        const on = await lesson(minutes, { seed });
        playLesson(on, { seed, slowness: () => slowness });
        games.push({ used: on.clock.now() / MINUTE_MS / minutes, trims: spinTrims(on) });
      }
    }
  }
  const used = games.map((game) => game.used).sort();
  expect(used.at(-1)).toBeLessThanOrEqual(1);
  expect(used[9]).toBeGreaterThan(0.7);
  expect(games.filter(({ trims }) => trims.some((trim) => trim.begun)).length).toBeLessThanOrEqual(4);
  const even = games.flatMap(({ trims }) => trims.filter((trim) => !trim.begun));
  expect(even.length).toBeGreaterThan(6);
  for (const { held, kept } of even) {
    for (const [a, b] of [
      [0, 1],
      [1, 2],
      [2, 0],
      [1, 0],
      [2, 1],
      [0, 2],
    ]) {
      if (held[a] >= held[b]) expect(kept[a]).toBeGreaterThanOrEqual(kept[b]);
    }
  }
});

test("a class that slows down, or stops for five minutes, still ends in time", async () => {
  const slowing = await lesson(15);
  playLesson(slowing, { slowness: () => 0.6 + slowing.clock.now() / (12 * MINUTE_MS) });
  expect(slowing.clock.now()).toBeLessThanOrEqual(15 * MINUTE_MS);

  const on = await lesson(20);
  playLesson(on, { until: () => on.position().asked === 3 });
  on.must("pause");
  on.clock.advance(5 * MINUTE_MS);
  on.must("resume");
  playLesson(on, { until: () => on.position().step === "tally" });
  expect(finish(on).plan.questionSeconds).toBeLessThan(70);
  playLesson(on);
  expect(on.clock.now()).toBeLessThanOrEqual(20 * MINUTE_MS);
});

test("with time to spare nothing is trimmed", async () => {
  const on = await lesson(45);
  expect(finish(on).plan).toMatchObject({ questions: [6, 6], spinsTrimmed: 0 });
  playLesson(on);
  expect([on.position().quota, spinTrims(on)]).toEqual([[6, 6], []]);
});

test("the plan shares the questions between the rounds, at the pace of the class's last game", async () => {
  const on = await lesson(15);
  const [first, second] = finish(on).plan.questions;
  expect(first + second).toBeLessThan(9);
  expect([0, 1]).toContain(second - first);
  playLesson(on, { slowness: () => 0.5 });
  on.must({ type: "finish-by", minutes: 15 });
  startClassGame(on);
  expect(finish(on).plan.questionSeconds).toBeLessThan(30);
  expect(finish(on).plan.questions).toEqual([6, 6]);
});

test("every team keeps the same share of its spins, to the nearest spin", () => {
  const counts = fc.array(fc.integer({ min: 0, max: 25 }), { minLength: 3, maxLength: 3 });
  const sum = (list) => list.reduce((a, b) => a + b);
  const holds = (held, most) => {
    const kept = shareOut(held, [0, 0, 0], (total) => total <= most);
    expect(sum(kept)).toBeLessThanOrEqual(most);
    expect(sum(kept)).toBeGreaterThanOrEqual(Math.min(most, sum(held)) - 2);
    expect(kept.map(Boolean)).toEqual(held.map(Boolean));
    const least = Math.max(...kept.map((spins, index) => (spins > 1 ? (spins - 0.5) / held[index] : 0)));
    for (const [index, spins] of kept.entries()) expect(spins + 0.501).toBeGreaterThan(least * held[index]);
  };
  fc.assert(fc.property(counts, fc.integer({ min: 3, max: 80 }), holds), { seed: 1, numRuns: 300 });
  expect(shareOut([4, 8, 8], [4, 0, 0], (total) => total <= 8)).toEqual([0, 4, 4]);
});

describe("a trim", () => {
  test("that the host undoes is not made again in that half, even after a restart", async () => {
    const given = { disk: memoryDisk(), clock: fakeClock() };
    const before = await shortOfTime(given);
    const trimmed = spins(before);
    expect(trimmed[0]).toBeLessThan(12);
    expect(finish(before).plan.spinsTrimmed).toBe(30 - trimmed[0] - trimmed[1] - trimmed[2]);
    before.must("undo");
    before.must("next");
    await before.show.close();

    const on = await stage(given);
    on.must("resume");
    on.clock.advance(1);
    expect(spins(on)).toEqual([12, 12, 6]);
    expect(finish(on).plan.spared).toBe(true);
    on.must({ type: "finish-by", minutes: 3 });
    expect(spins(on)[0]).toBeLessThan(12);
  });

  test("is made again when the host only undid past it to mend something else", async () => {
    const on = await shortOfTime();
    on.must("undo");
    on.must("undo");
    on.clock.advance(1000);
    expect(on.show.hostView().canRedo).toBe(true);
    on.must({ type: "correct", seat: 3, earned: 7 });
    on.clock.advance(1);
    expect(spins(on)[0]).toBeLessThan(12);
  });
});

test("the finishing time outlasts a restart, but not the lesson", async () => {
  const given = { disk: memoryDisk(), clock: fakeClock() };
  const before = await lesson(10, given);
  playLesson(before, { until: () => before.position().asked === 1 });
  await before.show.close();
  const on = await stage(given);
  on.must("resume");
  playLesson(on);
  expect(on.clock.now()).toBeLessThanOrEqual(10 * MINUTE_MS);

  on.must({ type: "finish-by", minutes: 30 });
  startClassGame(on);
  on.clock.advance(24 * 60 * MINUTE_MS);
  goTo(on, "revealed");
  on.must("next");
  on.clock.advance(1);
  expect([finish(on), on.position().quota]).toEqual([null, [6, 6]]);
});
