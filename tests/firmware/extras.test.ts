import { describe, expect, test } from "vitest";
import { EXTRAS_WIRING, heldBoard } from "../../benchmarks/rig/held-board.ts";
import { ALL_ON, EFFECT_PIN } from "../../benchmarks/rig/prop.ts";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { max7219Chain } from "../../src/rig/emulator/max7219.ts";
import { lineOf } from "../../src/rig/extras/segments.ts";
import { encodeCommand } from "../../src/rig/wire/frames.ts";
import { PIN_MODES } from "../../src/rig/wire/messages.ts";
import { pinNumber } from "../../src/rig/wire/pins.ts";
import { MS } from "./fingers.ts";

const NO_DISPLAYS = { dataPin: null, clockPin: null, loadPin: null, modules: 0 };
const spare = (pin, value, mode = PIN_MODES.OUTPUT) => ({ kind: "spare", pin, mode, value });

test.each(["D3", "D5", "D6", "D11"])(
  "a piezo on %s plays each note for its time, and is left low",
  (piezo) => {
    const board = emulatedBoard({ hex: bigboardHex(), parts: { piezo } });
    const tones = [];
    board.onTone((tone) => tones.push(tone));
    const notes = [
      [490, 3],
      [2000, 2],
      [0, 1],
      [4000, 2],
    ].map(([hz, centiseconds]) => ({ hz, centiseconds }));
    board.run(10 * MS);
    for (const command of [
      { kind: "holdBare", silenceMs: 1000 },
      { kind: "extras", piezoPin: pinNumber(piezo), ...NO_DISPLAYS },
      { kind: "tune", notes },
    ]) {
      board.write(encodeCommand(command, 0));
    }
    board.run(110 * MS);
    const heard = tones.map(({ hz, atUs }) => [
      Math.round(hz / 50) * 50,
      Math.round((atUs - tones[0].atUs) / 10_000),
    ]);
    expect(heard).toEqual([
      [500, 0],
      [2000, 3],
      [0, 5],
      [4050, 6],
      [0, 8],
    ]);
    expect(board.isHigh(pinNumber(piezo))).toBe(false);
  },
);

test("what does not fit is invalid", () => {
  const host = heldBoard({ six: ALL_ON });
  const commands = [
    { ...EXTRAS_WIRING, piezoPin: pinNumber("D7"), ...NO_DISPLAYS },
    { ...EXTRAS_WIRING, piezoPin: pinNumber("D3") },
    { ...EXTRAS_WIRING, dataPin: EXTRAS_WIRING.clockPin },
    { ...EXTRAS_WIRING, loadPin: null },
    { ...EXTRAS_WIRING, modules: 7 },
    { kind: "digits", register: 1, values: [1] },
    { kind: "digits", register: 16, values: Array(6).fill(0) },
    { kind: "digits", register: 1, values: Array(6).fill(256) },
    { kind: "tune", notes: [{ hz: 400, centiseconds: 1 }] },
    { kind: "faces", firstSet: 39, whammies: [[1], [2]] },
    { kind: "faces", firstSet: 0, whammies: [[19]] },
    ...[0, 1, 20, 6, ALL_ON.buzzers[4], ALL_ON.lamps[5], EXTRAS_WIRING.piezoPin, EXTRAS_WIRING.loadPin].map(
      (pin) => spare(pin, 1),
    ),
    spare(EFFECT_PIN, 1, 2),
    spare(EFFECT_PIN, 256, PIN_MODES.PWM),
  ];
  expect(commands.filter((command) => host.ask(command) !== "invalid")).toEqual([]);
  expect(() => host.spinFaces(Array(41).fill(1), [])).toThrow("invalid");
  expect(() => host.spinFaces([1, 2], [[3], [4]], { hopsPerSet: 2 })).toThrow("mismatch");
});

test("PWM may not have the piezo's timer", () => {
  const host = heldBoard();
  host.order({ kind: "extras", piezoPin: pinNumber("D5"), ...NO_DISPLAYS });
  expect(host.ask(spare(11, 9, PIN_MODES.PWM))).toBe("ok");
  host.order({ kind: "holdBare", silenceMs: 1000 });
  host.order({ kind: "extras", piezoPin: pinNumber("D3"), ...NO_DISPLAYS });
  expect(host.ask(spare(11, 9, PIN_MODES.PWM))).toBe("invalid");
});

test("no damaged command, and nothing in plain Firmata, fires a spare pin", () => {
  const host = heldBoard({ six: ALL_ON });
  const changes = [];
  host.order(spare(EFFECT_PIN, 0));
  host.board.onOutput(({ pin, high }) => changes.push([pin, high]));
  const sound = [...encodeCommand(spare(EFFECT_PIN, 1), 1)];
  for (const [place, byte] of sound.entries()) {
    for (let bit = 0; bit < 8; bit++) host.board.write(sound.with(place, byte ^ (1 << bit)));
    host.board.write(sound.toSpliced(place, 1).concat(0xf9));
  }
  host.board.write([0xf4, EFFECT_PIN, 1, 0xf5, EFFECT_PIN, 1, 0x90, 0x7f, 1, 0xe5, 0x7f, 1]);
  host.board.run(300 * MS);
  expect(changes).toEqual([]);
  host.board.write(sound);
  host.board.run(5 * MS);
  expect(changes).toEqual([[EFFECT_PIN, true]]);
});

describe("the emulated MAX7219", () => {
  function chain(modules) {
    let lines = [];
    const edge = max7219Chain(modules, (shown) => (lines = shown.map(({ segments }) => lineOf(segments))));
    return (...words) => {
      for (const bit of words.flatMap((word) => [...word.toString(2).padStart(16, "0")])) {
        for (const [pin, high] of [
          ["data", bit === "1"],
          ["clock", true],
          ["clock", false],
        ])
          edge(pin, high);
      }
      for (const high of [true, false]) edge("load", high);
      return lines;
    };
  }

  test("starts shut down and scanning one digit, and has Code B and a display test", () => {
    const write = chain(1);
    expect([write(0x0130), write(0x0277)]).toEqual([[], []]);
    expect(write(0x0c01)).toEqual(["       1"]);
    expect(write(0xfb07)).toEqual(["      A1"]);
    write(0x0902);
    expect(write(0x028e)).toEqual(["      P.1"]);
    expect(write(0x0c00)).toEqual(["        "]);
    expect(write(0x0f01)).toEqual(["8.".repeat(8)]);
  });

  test("gives the first word to the farthest chip, and passes over a no-op", () => {
    const write = chain(2);
    write(0x0c01, 0x0c01);
    expect(write(0x0130, 0x0000)).toEqual(["        ", "       1"]);
  });
});
