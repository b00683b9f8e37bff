import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { checkInTerminal } from "../../../src/features/rig-check/in-terminal.ts";
import { openBench } from "../../../src/features/rig-check/session.ts";
import { BENCH_STEPS } from "../../../src/protocol/rig-check.ts";
import { seatCall } from "../../../src/rig/extras/tunes.ts";
import { UNO_FREE_PINS } from "../../../src/rig/pins.ts";
import { DEFAULT_RIG_FILE, parseRigFile, readRigFile, rigFileText } from "../../../src/rig/rig-file.ts";
import { COLOUR_ORDERS } from "../../../src/rig/wire/messages.ts";
import { DIRECTIONS, USUAL_PIEZO, usualPodiums, usualScores } from "../../../src/rig/wiring.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { fakeProp } from "./fake-prop.ts";

const scratch = mkdtempSync(join(tmpdir(), "bigboard-bench-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const freshPath = () => join(mkdtempSync(join(scratch, "rig-")), "rig.toml");

function atBench(built = DEFAULT_RIG_FILE, believed = DEFAULT_RIG_FILE) {
  const [prop, clock, path] = [fakeProp(built, believed), fakeClock(), freshPath()];
  const session = openBench({ words, rig: prop.rig, path, clock, listPorts: async () => [] }, () => {});
  return {
    ...prop,
    clock,
    path,
    session,
    ask: () => session.view().prompt.ask,
    say(...answers) {
      for (const answer of answers) session.answer(session.view().prompt.id, `${answer}`);
    },
    press(...pins) {
      for (const pin of pins) {
        prop.tap(pin);
        clock.advance(1000);
      }
    },
    problems: () =>
      session
        .view()
        .findings.filter(({ verdict }) => verdict !== "ok")
        .map(({ text }) => text)
        .join("\n"),
  };
}

const pinsInOrder = ({ buzzers, stops }) => buzzers.flatMap((pin, index) => [pin, stops[index]]);

const builds = fc
  .record({
    leds: fc.integer({ min: 18, max: 144 }),
    offset: fc.nat(),
    direction: fc.constantFrom(...DIRECTIONS),
    colourOrder: fc.constantFrom(...COLOUR_ORDERS),
    pins: fc.shuffledSubarray(UNO_FREE_PINS.slice(0, 12), { minLength: 7, maxLength: 7 }),
    lamps: fc.oneof(fc.constant([]), fc.shuffledSubarray(["A0", "A1", "A2"], { minLength: 3 })),
    shared: fc.subarray([0, 1, 2]),
    closed: fc.subarray([0, 1, 2, 3, 4, 5]),
  })
  .map(({ leds, offset, direction, colourOrder, pins, lamps, shared, closed }) => {
    const buzzers = pins.slice(0, 3);
    const stops = buzzers.map((pin, seat) => (shared.includes(seat) ? pin : pins[seat + 3]));
    const normallyClosed = [...new Set(pinsInOrder({ buzzers, stops }))].filter((_, index) =>
      closed.includes(index),
    );
    const ring = {
      ...DEFAULT_RIG_FILE.ring,
      pin: pins[6],
      leds,
      firstLed: (offset % leds) + 1,
      direction,
      colourOrder,
    };
    return { ring: { ...ring, brightness: 4 }, buzzers, stops, lamps: [...lamps], normallyClosed };
  });

test("a builder who says only what they see ends with the file of their build", () => {
  const learns = fc.property(builds, builds, (built, believed) => {
    const bench = atBench(built, { ...believed, lamps: DEFAULT_RIG_FILE.lamps });
    bench.say("next");
    if (bench.lit().length === 0) bench.say("dark", built.ring.pin);
    for (const _ of [1, 2]) bench.say(bench.lit()[0].letters);
    bench.say(built.ring.leds);
    expect(bench.lit()).toHaveLength(2);
    bench.say("yes");
    for (const _ of [1, 2]) bench.say(bench.lit()[0].position);
    expect(bench.lit().map(({ position }) => position)).toContain(1);
    bench.say("yes", "yes", 4);
    if (built.lamps.length === 0) bench.say("none");
    for (const _ of built.lamps) bench.say(`seat${bench.litLamp()}`);
    bench.say("learn");
    for (const pin of pinsInOrder(built)) {
      bench.press(pin);
      if (bench.ask().startsWith("Let go")) bench.say("released");
    }
    expect(bench.session.view().buttons.map(({ state }) => state)).toEqual(Array(6).fill("up"));
    bench.say("next", "save", "leave");
    expect(readRigFile(words, bench.path)).toEqual(built);
    expect([bench.rig.rigFile(), bench.benches(), bench.session.view()]).toEqual([built, 0, null]);
  });
  fc.assert(learns, { seed: 8, numRuns: 60 });
});

test("no run of answers and presses leads to wiring that a rig file could not hold", () => {
  const moves = fc.array(fc.tuple(fc.nat(9), fc.nat(999)), { minLength: 80, maxLength: 120 });
  const staysValid = fc.property(builds, moves, (believed, steps) => {
    const bench = atBench(DEFAULT_RIG_FILE, believed);
    for (const [kind, pick] of steps) {
      if (!bench.session.view()) break;
      const { choices, entry } = bench.session.view().prompt;
      if (kind === 0) bench.session.goTo(BENCH_STEPS[pick % (BENCH_STEPS.length - 1)]);
      else if (kind < 4) bench.press(UNO_FREE_PINS[pick % UNO_FREE_PINS.length]);
      else if (entry) bench.say(entry.least + (pick % (entry.most - entry.least + 1)));
      else bench.say(choices[pick % choices.length].id);
      expect(parseRigFile(words, rigFileText(words, bench.rig.rigFile()), "draft")).toEqual(
        bench.rig.rigFile(),
      );
    }
  });
  fc.assert(staysValid, { seed: 8, numRuns: 30 });
});

describe("the LEDs", () => {
  test("light one at a time in red, green and blue", () => {
    const bench = atBench();
    bench.session.goTo("leds");
    const seen = Array.from({ length: 54 }, () => {
      const lit = bench.lit().map(({ position, letters }) => `${position}${letters}`);
      bench.clock.advance(350);
      return lit.join();
    });
    expect(seen).toEqual(
      Array.from({ length: 18 }, (_, led) => [..."RGB"].map((each) => `${led + 1}${each}`)).flat(),
    );
  });

  test.each([
    ["colours", ["dark"], /No light from D6.*DOUT/],
    ["colours", ["mixed"], /RGBW/],
    ["colours", ["R", "R"], /did not change/],
    ["ring", [24, "long"], /LED 24 did not light/],
    ["ring", [18, "short"], /more than 18/],
    ["ring", [18, "yes", 3, 9], /3 and 9 are not neighbours/],
    ["leds", ["stops"], /first dark one is dead/],
    ["leds", ["yes", 100], /more than USB can spare/],
    ["lamps", ["dark"], /A0 is dark.*wrong way round/],
    ["lamps", ["seat2", "seat2"], /A0 and A1 both light seat 2/],
  ])("at the %s step, %j gets its cause", (step, answers, cause) => {
    const bench = atBench();
    bench.session.goTo(step);
    bench.say(...answers);
    expect(bench.session.view().step).toBe(answers[1] === 100 ? "lamps" : step);
    expect(bench.problems()).toMatch(cause);
  });
});

describe("the buttons", () => {
  function learning(built) {
    const bench = atBench(built);
    bench.session.goTo("buttons");
    bench.say("learn");
    return bench;
  }

  test("a held button is stuck after three seconds, until it is freed", () => {
    const bench = atBench();
    bench.flip("D9");
    bench.clock.advance(2900);
    expect(bench.problems()).toBe("");
    bench.clock.advance(100);
    expect(bench.problems()).toMatch(/^D9, seat 2's stop button, is stuck/);
    bench.flip("D9");
    expect(bench.problems()).toBe("");
  });

  test("bounce is the worst seen, and only a long one is a warning", () => {
    const bench = atBench();
    for (const ms of [2, 18, 3]) bench.tap("D2", ms);
    bench.tap("D3", 9);
    expect(bench.session.view().buttons[0]).toMatchObject({ presses: 3, bounceMs: 18 });
    expect(bench.problems()).toMatch(/^D2, seat 1's buzzer, bounces for 18 ms[^\n]*$/);
  });

  test("a stuck button is named, and the buzzer stands in for it", () => {
    const bench = learning();
    bench.flip("D10");
    bench.press("D2", "D8", "D3", "D9", "D4");
    bench.say("silent");
    expect(bench.problems()).toMatch(
      /No pin moves with seat 3's stop button. It may be stuck.*D10 at ground/,
    );
    bench.say("without");
    expect(bench.rig.rigFile()).toMatchObject({ stops: ["D8", "D9", "D4"], normallyClosed: [] });
  });

  test("a stuck button that is freed and then pressed is not taken for normally closed", () => {
    const bench = atBench();
    bench.flip("D2");
    bench.session.goTo("buttons");
    bench.say("learn", "silent");
    for (const pauseMs of [5000, 900, 1000]) {
      bench.flip("D2");
      bench.clock.advance(pauseMs);
    }
    bench.say("released");
    bench.press("D8", "D3", "D9", "D4", "D10");
    expect(bench.rig.rigFile()).toEqual(DEFAULT_RIG_FILE);
  });

  test("presses that follow each other with no pause are all learned", () => {
    const bench = learning();
    for (const pin of ["D3", "D8", "D2", "D9", "D4", "D10"]) bench.tap(pin);
    bench.clock.advance(1000);
    expect(bench.rig.rigFile()).toEqual({ ...DEFAULT_RIG_FILE, buzzers: ["D3", "D2", "D4"] });
  });

  test("another seat's button is refused", () => {
    const bench = learning();
    bench.press("D2", "D8", "D2");
    expect(bench.ask()).toBe("Press seat 2's buzzer");
    expect(bench.problems()).toMatch(/That was D2, which is seat 1's buzzer/);
  });
});

describe("more seats and parts", () => {
  const whole = { ...DEFAULT_RIG_FILE, ...usualPodiums(6), piezo: USUAL_PIEZO, scores: usualScores(6) };

  test("six podiums with mixed-up wires, a piezo and displays are learned and tried", () => {
    const [buzzers, lamps] = [whole.buzzers.toReversed(), whole.lamps.toReversed()];
    const built = { ...whole, buzzers, stops: buzzers, lamps };
    const bench = atBench(built);
    bench.say("parts", 6, "lamps", "yes", "yes", "usual");
    bench.session.goTo("lamps");
    for (const _ of lamps) bench.say(`seat${bench.litLamp()}`);
    bench.say("learn");
    bench.press(...pinsInOrder(built));
    bench.say("next");
    bench.clock.advance(6100);
    expect(bench.extras.tunes).toEqual([1, 2, 3, 4, 5, 6].map(seatCall));
    bench.say("yes");
    expect(bench.extras.lines.at(5)).toBe("6-345678");
    bench.say("garbled", "save");
    expect(bench.problems()).toMatch(/own 5 V wire.*\n.*set brightness to 9/);
    expect(readRigFile(words, bench.path)).toEqual(built);
  });

  test("seats whose usual pins are taken are asked for again", () => {
    const bench = atBench(DEFAULT_RIG_FILE, {
      ...DEFAULT_RIG_FILE,
      ring: { ...DEFAULT_RIG_FILE.ring, pin: "A5" },
    });
    bench.say("parts", 6, "stops");
    expect([bench.ask(), bench.problems()]).toEqual([
      "How many seats have buttons?",
      expect.stringMatching(/needs A5/),
    ]);
    bench.say(5, "stops", "no", "no", "always");
    expect(bench.rig.rigFile().ring.faces).toBe(true);
    expect(bench.rig.rigFile()).toMatchObject({ stops: ["A0", "A1", "A2", "A3", "A4"], lamps: [] });
  });

  test("an effect that works the wrong way round is learned as active low", () => {
    const effect = { cue: "whammy", seat: null, pin: "D5", seconds: 30, activeLow: false };
    const bench = atBench(DEFAULT_RIG_FILE, {
      ...DEFAULT_RIG_FILE,
      effects: [effect, { ...effect, cue: "out" }],
    });
    bench.session.goTo("extras");
    bench.say("inverted", "yes");
    expect(bench.extras.fired).toMatchObject(
      [false, true].map((activeLow) => ({ pin: "D5", seconds: 1, activeLow })),
    );
    expect(bench.rig.rigFile().effects.map(({ activeLow }) => activeLow)).toEqual([true, true]);
    expect(bench.session.view().step).toBe("save");
  });
});

describe("the bench", () => {
  test("waits at the first step while there is no board, and says why", async () => {
    const bench = atBench();
    Object.assign(bench.status, { link: "searching", message: "No board." });
    bench.say("next");
    await new Promise(setImmediate);
    expect(bench.session.view().step).toBe("board");
    expect(bench.problems()).toMatch(/^No board.\n.*cable that only charges/);
  });

  test("refuses a repeated answer, and one that it did not offer", () => {
    const bench = atBench();
    const { id } = bench.session.view().prompt;
    bench.say("next");
    expect(() => bench.session.answer(id, "R")).toThrow("answered already");
    expect(() => bench.say("purple")).toThrow("Pick one");
    bench.session.goTo("ring");
    for (const count of [17, 145, "2e1", ""]) expect(() => bench.say(count)).toThrow("from 18 to 144");
  });

  test("puts the old wiring back, and stops its timers, when it is left unsaved", () => {
    const bench = atBench();
    bench.session.goTo("ring");
    bench.say(24, "yes", 5, 4);
    bench.session.close();
    expect([bench.rig.rigFile(), existsSync(bench.path)]).toEqual([DEFAULT_RIG_FILE, false]);
    expect(() => bench.clock.runUntil(() => false, 0)).toThrow();
    expect(bench.clock.now()).toBe(0);
  });

  test("keeps what it learned when the save fails, and keeps the file that it replaces", () => {
    const bench = atBench();
    writeFileSync(bench.path, "# my notes\n");
    mkdirSync(`${bench.path}.new`);
    bench.session.goTo("ring");
    bench.say(20);
    bench.session.goTo("save");
    bench.say("save");
    expect(bench.problems()).toContain("Cannot save the rig file");
    rmSync(`${bench.path}.new`, { recursive: true });
    bench.say("save");
    expect(readRigFile(words, bench.path).ring.leds).toBe(20);
    expect(readFileSync(`${bench.path}.bak`, "utf8")).toBe("# my notes\n");
  });
});

test("the terminal asks the same questions, and takes a choice's number or words", async () => {
  const [prop, path, input, output] = [
    fakeProp(DEFAULT_RIG_FILE),
    freshPath(),
    new PassThrough(),
    new PassThrough(),
  ];
  const done = checkInTerminal({ words, rig: prop.rig, path, clock: fakeClock() }, input, output);
  const type = (...lines) => {
    input.write(`${lines.join("\r\n")}\r\n`);
    return new Promise(setImmediate);
  };
  await type(1, "pink", " Green", "red", 24, 1, 6, 5, 1, 1, "", "there are no lamps");
  prop.tap("D9", 2.5);
  await type(2, 1, 1);
  expect(await done).toBe(true);
  expect(readRigFile(words, path)).toMatchObject({
    ring: { colourOrder: "RGB", leds: 24, firstLed: 6, direction: "anticlockwise", brightness: 30 },
    lamps: [],
  });
  const printed = output.read().toString();
  expect(printed).toContain("Pick one of the choices.");
  expect(printed).toContain("D9: seat 2's stop button, press 1, bounce 2.5 ms");
});
