import { at, type Random, type Square } from "../../machines/rules/basics.ts";
import { type EmulatedBoard, emulatedBoard } from "../../src/rig/emulator/board.ts";
import { stockHex } from "../../src/rig/emulator/hex-files.ts";
import type { Pin } from "../../src/rig/wire/pins.ts";
import { type Contender, HOP_US, type Setting } from "./contender.ts";
import { nodePixelStrip } from "./node-pixel-strip.ts";
import { randomPath, SQUARES, THREE_SEATS } from "./prop.ts";

const END_SYSEX = 0xf7;
const [DIGITAL_PORT, REPORT_DIGITAL, PIN_MODE, DIGITAL_PIN] = [0x90, 0xd0, 0xf4, 0xf5];
const [OUTPUT, PULLUP] = [0x01, 0x0b];
const BYTE_US = 174;
const LED_US = 33;
const QUIET_US = 700;
const PATIENCE_US = 5e6;

/** node-pixel's firmware, past the two seconds for which it blinks its version. */
export function bootedStock(): EmulatedBoard {
  const board = emulatedBoard({ hex: stockHex() });
  let named = false;
  const stopListening = board.onSerial((byte) => {
    named ||= byte === END_SYSEX;
  });
  board.runUntil(() => named, PATIENCE_US);
  board.run(10_000);
  stopListening();
  return board;
}

/** The stock stack: the host takes the first report of a low pin, with no debounce, and paints each hop. */
export function stock({ leds, delayUs, build = THREE_SEATS }: Setting, random: Random): Contender {
  const { buzzers, stops, lamps } = build;
  const board = bootedStock();
  const write = (bytes: Iterable<number>) => board.at(board.nowUs() + delayUs, () => board.write(bytes));
  const path = randomPath(20, random);
  const strip = nodePixelStrip(leds, write);
  /** The UART overruns while the LEDs are written, so what arrives then must be nothing that matters. */
  const padding = Array(Math.ceil((leds * LED_US) / BYTE_US)).fill(0);
  const low = new Set<Pin>();
  const message: number[] = [];
  let [presses, heardUs, spunUs] = [0, 0, 0];
  let buzzed: number | null = null;
  let stopped: Square | null = null;
  let lit: Square | null = null;

  const squareAt = (us: number) => at(path, Math.floor((us - spunUs) / HOP_US) % path.length);

  function hear(pin: Pin, isLow: boolean): void {
    const fell = isLow && !low.has(pin);
    if (isLow) low.add(pin);
    else low.delete(pin);
    if (!fell) return;
    presses++;
    // The hop that the host will have reached when this report gets to it.
    if (stops.includes(pin) && lit !== null) stopped ??= squareAt(board.nowUs() + delayUs);
    if (buzzed !== null || !buzzers.includes(pin)) return;
    buzzed = buzzers.indexOf(pin);
    if (lamps.length > 0) write([DIGITAL_PIN, at(lamps, buzzed), 1]);
  }

  board.onSerial((byte) => {
    heardUs = board.nowUs();
    if (byte & 0x80) message.length = 0;
    if (message.push(byte) !== 3) return;
    const [port, levels] = [at(message, 0) - DIGITAL_PORT, at(message, 1) | (at(message, 2) << 7)];
    const pins = [...buzzers, ...stops].filter((pin) => pin >> 3 === port);
    for (const pin of pins) hear(pin, ((levels >> (pin & 7)) & 1) === 0);
  });

  function show(): void {
    strip.show();
    write(padding);
  }

  function paint(square: Square, colour: number[]): void {
    const count = Math.floor(leds / SQUARES);
    for (let led = 0; led < count; led++) strip.pixel((square - 1) * count + led).color([...colour]);
  }

  function hop(count: number): void {
    if (lit !== null) paint(lit, [0, 0, 0]);
    lit = at(path, count % path.length);
    paint(lit, [64, 48, 32]);
    show();
    board.at(spunUs + (count + 1) * HOP_US, () => hop(count + 1));
  }

  function waitUntil(done: () => boolean): void {
    if (!board.runUntil(done, PATIENCE_US)) throw new Error("the stock firmware has stopped answering");
  }

  const settle = () => waitUntil(() => low.size === 0 && board.nowUs() - heardUs > QUIET_US);

  for (const pin of [...buzzers, ...stops]) write([PIN_MODE, pin, PULLUP]);
  for (const pin of lamps) write([PIN_MODE, pin, OUTPUT]);
  for (const port of new Set([...buzzers, ...stops].map((pin) => pin >> 3)))
    write([REPORT_DIGITAL + port, 1]);
  board.run(20_000 + 2 * delayUs);

  return {
    board,
    build,
    openBuzzers() {
      settle();
      if (buzzed !== null && lamps.length > 0) {
        const lamp = at(lamps, buzzed);
        write([DIGITAL_PIN, lamp, 0]);
        waitUntil(() => !board.isHigh(lamp));
      }
      [buzzed, presses] = [null, 0];
    },
    requestWrite() {
      // It writes only a strip that has changed.
      strip.pixel(0).color([0, 0, 0]);
      show();
    },
    buzzRuling() {
      waitUntil(() => buzzed !== null && (lamps.length === 0 || board.isHigh(at(lamps, buzzed))));
      return { seat: (buzzed ?? 0) + 1, tie: false };
    },
    takePresses() {
      const count = presses;
      presses = 0;
      return count;
    },
    // Its light never stops, and each stop is judged by itself. A hop for every trial would take an hour.
    spin() {
      if (lit === null) {
        spunUs = board.nowUs();
        hop(0);
        board.run(HOP_US);
      }
      settle();
      stopped = null;
      return 2000;
    },
    stopRuling() {
      waitUntil(() => stopped !== null);
      return { square: stopped, whammies: [] };
    },
  };
}
