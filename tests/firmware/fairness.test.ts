import { describe, expect, test } from "vitest";
import { heldBoard } from "../../benchmarks/rig/held-board.ts";
import { ours } from "../../benchmarks/rig/ours.ts";
import { ALL_ON, SIX_SEATS } from "../../benchmarks/rig/prop.ts";
import * as measure from "../../benchmarks/rig/trials.ts";
import { SHARE, STACK_BYTES } from "../../scripts/firmware-build.ts";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { RAM_BYTES } from "../../src/rig/emulator/chip.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { pictureChecksum } from "../../src/rig/wire/crc.ts";
import { seededRandom } from "../../src/system/random.ts";
import { buzzer, framesOf, MS, stopButton, tap } from "./fingers.ts";

// The benchmark's trials, fewer of them. All times are emulated, so none depends on the machine.
describe.each([18, 144])("with %i LEDs", (leds) => {
  const random = seededRandom(leds);
  const contender = () => ours({ leds, delayUs: 0 }, random);

  test("presses 12 µs apart are told apart", () => {
    expect(measure.buzzResolutionUs(contender(), 24, random)).toBeLessThanOrEqual(12);
    expect(measure.buzzWrong(contender(), 36, random)).toBe(0);
  });

  test("a spike is no press", () => {
    expect(measure.glitchesTaken(contender(), 60, random)).toBe(0);
  });

  test("a lamp lights within 1 ms", () => {
    expect(measure.worstLampDelayUs(contender(), 45, random)).toBeLessThanOrEqual(1000);
  });

  test("a slow link does not move a stop", () => {
    expect(measure.stopWrong(ours({ leds, delayUs: 50 * MS }, random), 12, random)).toBe(0);
  });

  test("frames sent back to back arrive whole", () => {
    const board = emulatedBoard({ hex: bigboardHex() });
    board.run(10 * MS);
    expect(measure.framesCorrupt(board, leds, 5, random)).toBe(0);
  });
});

test("the LED signal never pauses for 5 µs, with every button chattering and the line full", () => {
  const host = heldBoard({ wiring: { leds: 144 } });
  const random = seededRandom(1);
  const frames = framesOf(host.board);
  host.spin([1, 2], { hopUs: 6 * MS });
  host.board.write(Array(1200).fill(0));
  for (const pin of [1, 2, 3].flatMap((seat) => [buzzer(seat), stopButton(seat)])) {
    for (let spike = 0; spike < 60; spike++) tap(host.board, pin, random(200 * MS), 20);
  }
  host.board.run(200 * MS);
  expect(frames.length).toBeGreaterThan(15);
  expect(frames.filter(({ bits, longestPauseUs }) => bits !== 144 * 24 || longestPauseUs >= 5)).toEqual([]);
});

test("a lamp lights within 1 ms on the longest ring while the host fills the line", () => {
  const host = heldBoard({ wiring: { leds: 144 } });
  const random = seededRandom(2);
  const show = { kind: "show", checksum: pictureChecksum(Array(144).fill(0)) };
  const delaysUs = [];
  let pressUs = 0;
  host.board.onOutput(({ high, atUs }) => high && delaysUs.push(atUs - pressUs));
  for (let trial = 0; trial < 30; trial++) {
    const window = host.openBuzzers();
    for (const command of [show, { kind: "ping" }, { kind: "paint", first: 0, count: 144, colour: 0 }])
      host.send(command);
    // Around the end of the write, when the queued commands compete with the press.
    pressUs = tap(host.board, buzzer(1), 6800 + random(1000), 10 * MS);
    host.board.run(35 * MS);
    host.close(window);
    host.order({ kind: "lamps", seats: [] });
  }
  expect(delaysUs).toHaveLength(30);
  expect(Math.max(...delaysUs)).toBeLessThanOrEqual(1000);
});

describe.each([
  ["two buttons each", SIX_SEATS, 144],
  ["everything on", ALL_ON, 18],
])("six seats with %s", (_, build, leds) => {
  const random = seededRandom(6);
  const contender = () => ours({ leds, delayUs: 0, build }, random);

  test("every pairing is told apart at 8 µs, and a spike is no press", () => {
    expect(measure.buzzResolutionUs(contender(), 60, random)).toBeLessThanOrEqual(8);
    expect(measure.glitchesTaken(contender(), 36, random)).toBe(0);
  });

  test("each seat's stop takes the square and the faces that were lit", () => {
    expect(measure.stopMistakes(contender(), 18, random)).toEqual({ squares: 0, faces: 0 });
  });

  test("the LED signal never pauses for 5 µs, with every button chattering and the line full", () => {
    const host = heldBoard({ wiring: { leds: 144 }, six: build });
    const frames = framesOf(host.board);
    host.spinFaces([1, 2], [[1, 5], [7]], { hopUs: 7 * MS });
    host.board.write(Array(900).fill(0));
    for (const pin of [...build.buzzers, ...build.stops]) {
      for (let spike = 0; spike < 40; spike++) tap(host.board, pin, random(150 * MS), 20);
    }
    host.board.run(150 * MS);
    expect(frames.length).toBeGreaterThan(10);
    expect(frames.filter(({ bits, longestPauseUs }) => bits !== 144 * 24 || longestPauseUs >= 5)).toEqual([]);
  });
});

test("with everything on, 30 buzzes each light their lamp within 1 ms, and the stack keeps to its share", () => {
  const random = seededRandom(3);
  const contender = ours({ leds: 144, delayUs: 0, build: ALL_ON }, random);
  expect(measure.worstLampDelayUs(contender, 30, random)).toBeLessThanOrEqual(1000);
  measure.stopMistakes(contender, 6, random);
  // The emulator's RAM starts as zeros, and the variables end below this.
  const aboveVariables = contender.board.ram().subarray(RAM_BYTES * SHARE - STACK_BYTES);
  const stackBytes = aboveVariables.length - aboveVariables.findIndex((byte) => byte !== 0);
  expect(stackBytes).toBeGreaterThan(60);
  expect(stackBytes).toBeLessThanOrEqual(STACK_BYTES);
});
