import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { shareOut } from "../../../src/features/classroom/plan.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, landOn, markedQuestions, PLAYERS, stage } from "../../support/stage.ts";
import { playLesson, sixTeamLesson, spinTrims, startClassGame } from "./lesson.ts";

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

test.each([
  [1, 7],
  [1.8, 10],
])(
  "six teams fit 45 minutes, at %s times the usual step times with %i answers in 10 right",
  async (slowness, right) => {
    const on = await sixTeamLesson({ seed: 1, slowness, right });
    const { finished, questions, pupils } = on.report();
    expect(finished).toBe(true);
    expect(on.clock.now() / MINUTE_MS).toBeLessThanOrEqual(45);
    expect(on.clock.now() / MINUTE_MS).toBeGreaterThan(30);
    expect(pupils.map(({ answered }) => answered)).toEqual(Array(30).fill(questions.length));
  },
);

test("a short bank's questions all fit, and none is said to be left out", async () => {
  const on = await lesson(45, { questions: markedQuestions(6) });
  expect(finish(on).plan).toMatchObject({ questions: [3, 3], questionsInRules: [3, 3] });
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

describe("a finishing time mistyped a minute ahead, then lifted", () => {
  async function mistyped(players = PLAYERS) {
    const on = await stage();
    on.must({ type: "new-game", players, rules: "classroom" });
    while (on.position().step !== "tally") {
      on.clock.advance(on.position().step === "ready" ? 45_000 : 0);
      on.must("next");
    }
    for (const seat of [1, 2, 3]) on.must({ type: "correct", seat, earned: 8 });
    on.must({ type: "finish-by", minutes: 1 });
    on.clock.advance(0);
    expect(spins(on)).toEqual([1, 1, 1]);
    return on;
  }
  function setTo(on, minutes) {
    on.must({ type: "finish-by", minutes });
    on.clock.advance(0);
  }

  test.each([null, 60])("gives the spins back, when set to %s", async (minutes) => {
    const on = await mistyped(["Ann", "Bo", { name: "Chip", computer: {} }]);
    setTo(on, minutes);
    expect([spins(on), on.game().paused, on.game().trim]).toEqual([[8, 8, 8], null, null]);
  });

  test("gives back as many as a later time has room for", async () => {
    const on = await mistyped();
    setTo(on, 0.2);
    expect(spins(on)).toEqual([1, 1, 1]);
    setTo(on, 0.5);
    setTo(on, null);
    expect(spins(on)).toEqual([8, 8, 8]);
    const slow = await shortOfTime();
    const kept = spins(slow)[0];
    setTo(slow, 1);
    setTo(slow, 12);
    expect([spins(slow)[0], finish(slow).plan.spared]).toEqual([kept, false]);
  });

  test("gives them back once only, after play has gone on, and waits for a spin to end", async () => {
    const on = await mistyped();
    goTo(on, "spinning");
    setTo(on, null);
    on.must("pause");
    on.must({ type: "enter-stop", square: 2, face: 1 });
    on.must("resume");
    on.must("next");
    on.clock.advance(0);
    expect(spins(on).sort()).toEqual([7, 8, 8]);
    setTo(on, 90);
    setTo(on, null);
    expect(spins(on).sort()).toEqual([7, 8, 8]);
  });

  test("gives the questions back too", async () => {
    const on = await lesson(45);
    playLesson(on, { until: () => on.position().step === "ready" && on.position().asked === 2 });
    const before = spins(on);
    setTo(on, 1);
    expect(on.game()).toMatchObject({ step: "tally", trim: { questions: 4 } });
    setTo(on, null);
    expect([on.position().step, on.position().quota, spins(on)]).toEqual(["ready", [6, 6], before]);
  });
});

describe("a finishing time, and a close last board", () => {
  /** The last board has begun, with spins that took 12 s, and seat 3 alone holds any. */
  async function lastSpins(earned) {
    const on = await stage();
    on.must({ type: "new-game", players: PLAYERS, rules: "classroom" });
    goTo(on, "tally");
    on.must("next");
    goTo(on, "tally");
    on.must({ type: "correct", seat: 3, earned: 16 + earned });
    on.must("next");
    for (let spin = 0; spin < 16; spin++) {
      on.clock.advance(12_000);
      landOn(on, 2, 1);
      on.must("next");
    }
    const cues = [];
    on.show.cued.listen((step) => cues.push(...step.map(({ name }) => name)));
    on.must({ type: "finish-by", minutes: 38 / 60 });
    on.clock.advance(0);
    expect(finish(on).plan.spinSeconds).toBe(12);
    return { on, cues };
  }

  test.each([1, 2, 3])("takes none of %i spins that fit in 38 s", async (earned) => {
    const { on, cues } = await lastSpins(earned);
    expect([spins(on), on.game().trim, cues]).toEqual([[0, 0, earned], null, []]);
  });

  test("tells the room of the spins that do not fit", async () => {
    const { on, cues } = await lastSpins(6);
    expect([spins(on), on.game().trim]).toEqual([[0, 0, 3], { questions: 0, spins: [0, 0, 3] }]);
    expect(cues).toContain("trim");
    on.must("next");
    expect(on.game().trim).toBe(null);
  });
});
