import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { scoreLine } from "../../src/protocol/score-line.ts";
import { seatCall, tuneFor } from "../../src/rig/extras/tunes.ts";
import { parseRigFile } from "../../src/rig/rig-file.ts";
import { encodeCommand } from "../../src/rig/wire/frames.ts";
import { pinNumber } from "../../src/rig/wire/pins.ts";
import { program as words } from "../../src/words/en/program.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { spin } from "./windows.ts";

const five = createRequire(import.meta.url)("johnny-five");
const rigFile = parseRigFile(
  words,
  `[sound]
  [scores]
  [[effects]]
  cue = "whammy"
  pin = "A3"
  seconds = 0.2
  [[effects]]
  cue = "out"
  pin = "A3"
  seconds = 0.4
  [[effects]]
  cue = "buzz"
  seat = 2
  pin = "A4"
  seconds = 60
  active_low = true`,
  "rig.toml",
);
const LINES = [" 2500. 3.1", "110237.3.0", "PA55    "];
const BLANK = Array(3).fill("        ");
const highPins = (prop, ...names) => names.filter((name) => prop.board.isHigh(pinNumber(name)));

test.each([
  [0, 0, 0, "    0. 0.0"],
  [99_999, 12, 3, "99999.12.3"],
  [110_237, 9, 0, "110237.9.0"],
  [110_237, 10, 0, "110E3.10.0"],
  [12_345_678, 150, 12, "123E5.99.9"],
  [2 ** 53, 1, 4, "900E13.1.4"],
])("%i with %i spins and %i Whammies reads %j", (score, spins, whammies, line) => {
  expect(scoreLine({ score, earned: spins - Math.min(1, spins), passed: Math.min(1, spins), whammies })).toBe(
    line,
  );
});

test("the displays show each seat's line on a noisy cable, heal, and come back with the board", async () => {
  const prop = await emulatedRig({ rigFile });
  prop.cable.noise = 0.02;
  prop.rig.showDigits(["1", "2", "3"]);
  prop.rig.showDigits([" 2500. 3.1", "110237.3.0", "pass", "a fourth seat"]);
  await prop.until(() => prop.digits().join() === LINES.join(), 2000);
  prop.cable.noise = 0;
  await prop.run(100);
  // As a spike on the wires could.
  prop.board.write(encodeCommand({ kind: "digits", register: 0xf, values: [0, 1, 0] }, 0));
  await prop.until(() => prop.digits()[1] === "8.".repeat(8), 20);
  await prop.run(1400);
  expect(prop.digits()).toEqual(LINES);
  await prop.rig.handOver(async () => {
    await prop.run(20);
    expect(prop.digits()).toEqual(BLANK);
  });
  await prop.connected();
  await prop.run(100);
  expect(prop.digits()).toEqual(LINES);
});

test("the piezo ticks once a hop, and plays a cue's tune", async () => {
  const prop = await emulatedRig({ rigFile });
  const { hops, cancel } = spin(prop.rig);
  await prop.until(() => hops.length === 5);
  await prop.run(20);
  cancel();
  expect(prop.tones.splice(0).map(({ hz }) => hz)).toEqual(
    Array(5)
      .fill([expect.closeTo(3125, -2), 0])
      .flat(),
  );
  prop.rig.cue({ name: "buzz", seat: 5 });
  await prop.run(500);
  const wanted = [...seatCall(5).map(({ hz }) => expect.closeTo(hz, -2)), 0];
  expect(prop.tones.map(({ hz }) => hz)).toEqual(wanted);
});

test("each seat, a win and a Whammy have a tune of their own, which the piezo can play", () => {
  const cues = [1, 2, 3, 4, 5, 6].map((seat) => ({ name: "buzz", seat }));
  const tunes = [...cues, ...["cash", "whammy", "winner", "pass", "time-up"].map((name) => ({ name }))].map(
    tuneFor,
  );
  expect(new Set(tunes.map((notes) => JSON.stringify(notes))).size).toBe(11);
  for (const notes of tunes) {
    expect(() => encodeCommand({ kind: "tune", notes }, 0)).not.toThrow();
    expect(notes.filter(({ hz }) => hz > 0 && (hz < 490 || hz > 8000))).toEqual([]);
  }
});

describe("an effect", () => {
  test("lasts its time, for its cue and its seat, and the longer of two has the pin", async () => {
    const prop = await emulatedRig({ rigFile });
    const highIn = async (ms, ...cues) => {
      for (const [name, seat] of cues) prop.rig.cue({ name, seat });
      await prop.run(ms);
      return highPins(prop, "A3", "A4").join();
    };
    expect(await highIn(100, ["cash", 1], ["buzz", 1])).toBe("A4");
    expect([await highIn(190, ["whammy", 1]), await highIn(30)]).toEqual(["A3,A4", "A4"]);
    expect([await highIn(300, ["whammy", 1], ["out", 1]), await highIn(130)]).toEqual(["A3,A4", "A4"]);
    expect(await highIn(20, ["buzz", 2])).toBe("");
  });

  test("that is on at low is never driven low by a setup, or pulled up by the bench", async () => {
    const prop = await emulatedRig({ rigFile });
    const check = prop.rig.bench();
    await prop.run(300);
    expect([highPins(prop, "A3", "A4"), Object.keys(check.levels())]).toEqual([
      ["A4"],
      ["D2", "D3", "D4", "D5", "D8", "D9", "D10", "A5"],
    ]);
  });
});

describe("johnny-five on the spare pins", () => {
  test("drives an LED and hears a button during a spin, and is refused the rig's own pins", async () => {
    const prop = await emulatedRig({ rigFile });
    const board = await prop.rig.spareBoard();
    spin(prop.rig);
    new five.Led({ board, pin: "D5" }).brightness(64);
    const button = new five.Button({ board, pin: "A5", isPullup: true, debounce: 0 });
    await prop.run(150);
    const samples = Array.from({ length: 408 }, () => prop.board.run(10) ?? prop.board.isHigh(5));
    expect(samples.filter(Boolean).length / samples.length).toBeCloseTo(0.25, 1);
    const pressed = new Promise((resolve) => button.on("down", () => resolve("down")));
    prop.board.setSwitch(pinNumber("A5"), true);
    await prop.run(150);
    expect(await pressed).toBe("down");
    expect(() => new five.Led({ board, pin: 6 })).toThrow(
      "D6 is not a spare pin. The rig file leaves D5, A5.",
    );
  });

  test("hears no press from a reading that was taken before its pull-up", async () => {
    const prop = await emulatedRig({ delayMs: 60 });
    const board = await prop.rig.spareBoard();
    await prop.run(200);
    const levels = [];
    board.pinMode(19, board.io.MODES.PULLUP);
    board.digitalRead(19, (level) => levels.push(level));
    await prop.run(300);
    expect(levels).toEqual([1]);
  });

  test("goes off with everything else when the host falls silent, and comes back with it", async () => {
    const prop = await emulatedRig({
      rigFile: { ...rigFile, effects: [{ ...rigFile.effects[0], seconds: 60 }] },
    });
    new five.Relay({ board: await prop.rig.spareBoard(), pin: "A5" }).close();
    prop.rig.cue({ name: "whammy", seat: 1 });
    prop.rig.showDigits(LINES);
    await prop.run(100);
    expect([highPins(prop, "A3", "A5"), prop.digits()]).toEqual([["A3", "A5"], LINES]);
    prop.cable.cut();
    prop.cable.refusal = "Resource busy";
    await prop.run(5100);
    expect([highPins(prop, "A3", "A5"), prop.digits()]).toEqual([[], BLANK]);
    prop.cable.mend();
    prop.cable.refusal = null;
    await prop.connected();
    await prop.run(100);
    expect([highPins(prop, "A3", "A5"), prop.digits()]).toEqual([["A5"], LINES]);
  });
});
