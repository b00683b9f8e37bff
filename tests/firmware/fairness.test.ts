import { describe, expect, test } from "vitest";
import { heldBoard } from "../../bench/rig/held-board.ts";
import { ours } from "../../bench/rig/ours.ts";
import * as measure from "../../bench/rig/trials.ts";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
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
