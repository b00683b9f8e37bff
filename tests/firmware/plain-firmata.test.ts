import { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { framesOf, MS } from "./fingers.ts";

// Loaded as any johnny-five program loads them.
const require = createRequire(import.meta.url);
const [Firmata, five, pixel] = [require("firmata"), require("johnny-five"), require("node-pixel")];

async function program() {
  const uno = emulatedBoard({ hex: bigboardHex() });
  const transport = Object.assign(new EventEmitter(), { write: (bytes) => uno.write(bytes) });
  uno.onSerial((byte) => transport.emit("data", [byte]));
  const io = new Firmata.Firmata(transport);
  expect(uno.runUntil(() => io.isReady, 100 * MS)).toBe(true);
  five.Board.cache.length = 0;
  const board = new five.Board({ io, repl: false, sigint: false, debug: false });
  await new Promise((ready) => board.on("ready", ready));
  const strip = (options) =>
    new pixel.Strip({ board, controller: "FIRMATA", gamma: 1.0001, skip_firmware_check: true, ...options });
  return { uno, io, board, strip };
}

describe("a johnny-five program", () => {
  test("finds an Uno without waiting", async () => {
    const { io } = await program();
    expect([io.firmware.name, io.version, io.pins.length]).toEqual(["bigboard", { major: 2, minor: 5 }, 20]);
    expect(io.analogPins).toEqual([14, 15, 16, 17, 18, 19]);
    const withPwm = io.pins.flatMap(({ supportedModes }, pin) =>
      supportedModes.includes(io.MODES.PWM) ? [pin] : [],
    );
    expect(withPwm).toEqual([3, 5, 6, 11]);
  });

  test("lights an LED, and a reset lets go of it", async () => {
    const { uno, io, board } = await program();
    new five.Led({ pin: 13, board }).on();
    io.queryPinState(13, () => {});
    uno.run(10 * MS);
    expect([uno.isHigh(13), io.pins[13].mode, io.pins[13].state]).toEqual([true, io.MODES.OUTPUT, 1]);
    io.reset();
    uno.run(MS);
    expect(uno.isHigh(13)).toBe(false);
  });

  test.each([3, 5, 6, 11])("dims an LED on D%i", async (pin) => {
    const { uno, board } = await program();
    new five.Led({ pin, board }).brightness(64);
    uno.run(10 * MS);
    const samples = Array.from({ length: 408 }, () => uno.run(10) ?? uno.isHigh(pin));
    expect(samples.filter(Boolean).length / samples.length).toBeCloseTo(0.25, 1);
  });

  test("reads a button and a sensor", async () => {
    const { uno, io } = await program();
    const [levels, readings] = [[], []];
    uno.setVolts(3, 1.25);
    io.pinMode(12, io.MODES.PULLUP);
    io.digitalRead(12, (level) => levels.push(level));
    io.analogRead(3, (reading) => readings.push(reading));
    for (const closed of [false, true, false]) {
      uno.setSwitch(12, closed);
      uno.run(15 * MS);
    }
    expect([levels, readings]).toEqual([
      [1, 0, 1],
      [256, 256, 256],
    ]);
  });

  test("reads each sensor's own value, whenever the board wakes", async () => {
    const { uno, io } = await program();
    const readings = [new Set(), new Set()];
    io.setSamplingInterval(10);
    for (const channel of [0, 1]) {
      uno.setVolts(channel, 1.25 * (channel + 1));
      io.analogRead(channel, (reading) => readings[channel].add(reading));
    }
    // Each byte wakes the board, which then sleeps again just ahead of some reading.
    uno.write(Array(600).fill(0));
    uno.run(100 * MS);
    expect(readings.map((values) => [...values])).toEqual([[256], [512]]);
  });
});

describe("a node-pixel program", () => {
  test("paints two strips, each in its colour order", async () => {
    const { uno, strip } = await program();
    const frames = framesOf(uno);
    const strips = [
      { pin: 6, length: 2, color_order: 0 },
      { pin: 9, length: 1, color_order: 1 },
    ];
    const leds = strip({ strips });
    leds.color([1, 2, 3]);
    leds.pixel(1).color([255, 128, 0]);
    leds.show();
    uno.run(20 * MS);
    expect(frames.map(({ pin, bytes }) => [pin, ...bytes])).toEqual([
      [6, 2, 1, 3, 128, 255, 0],
      [9, 1, 2, 3],
    ]);
  });

  test("shifts the LEDs either way, with and without wrapping", async () => {
    const { uno, strip } = await program();
    const frames = framesOf(uno);
    const leds = strip({ data: 6, length: 7 });
    const each = [0, 1, 2, 3, 4, 5, 6];
    for (const [places, direction, wrap] of [1, 3, 7].flatMap((n) =>
      [pixel.FORWARD, pixel.BACKWARD].flatMap((way) => [
        [n, way, true],
        [n, way, false],
      ]),
    )) {
      for (const led of each) leds.pixel(led).color([0, led + 1, 0]);
      leds.shift(places, direction, wrap);
      leds.show();
      uno.run(40 * MS);
      const step = direction === pixel.FORWARD ? -places : places;
      const expected = each.map((led) => (wrap ? ((led + step + 7) % 7) + 1 : (each[led + step] ?? -1) + 1));
      expect(each.map((led) => frames.at(-1).bytes[led * 3])).toEqual(expected);
    }
  });

  test("may send short frames faster than 144 LEDs can show them", async () => {
    const { uno, strip } = await program();
    const frames = framesOf(uno);
    const leds = strip({ data: 6, length: 144 });
    for (let led = 0; led < 30; led++) {
      leds.pixel(led).color([9, 9, 9]);
      leds.show();
    }
    uno.run(100 * MS);
    expect([...frames.at(-1).bytes]).toEqual([...Array(90).fill(9), ...Array(342).fill(0)]);
  });
});
