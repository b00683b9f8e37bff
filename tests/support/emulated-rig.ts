import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { boardRig } from "../../src/rig/board-rig.ts";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { throwWithBounce } from "../../src/rig/emulator/bounce.ts";
import { bigboardHex, stockHex } from "../../src/rig/emulator/hex-files.ts";
import { lineOf } from "../../src/rig/extras/segments.ts";
import { DEFAULT_RIG_FILE } from "../../src/rig/rig-file.ts";
import { squareLeds } from "../../src/rig/ring/layout.ts";
import { pinNumber } from "../../src/rig/wire/pins.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program as words } from "../../src/words/en/program.ts";
import { emulatedCable } from "./emulated-cable.ts";
import { fakeClock } from "./fake-clock.ts";

const TAP_MS = 30;

/** The first revision of our firmware, as it was released. */
const firstHex = () => readFileSync("tests/saves/firmware-1/bigboard-uno.hex", "utf8");
const HEXES = { bigboard: bigboardHex, first: firstHex, "node-pixel": stockHex };

/** Each LED's red, green and blue, from the bytes on the data wire. */
function ledsOf(bytes, { colourOrder, leds }) {
  return Array.from({ length: leds }, (_, led) =>
    [..."RGB"].map((channel) => bytes[3 * led + colourOrder.indexOf(channel)] ?? 0),
  );
}

/** The squares with the most light on them. None when the ring is dark. */
export function brightestSquares(bytes, ring) {
  const leds = ledsOf(bytes, ring);
  const light = squareLeds(ring).map((addresses) =>
    addresses.flatMap((led) => leds[led]).reduce((a, b) => a + b),
  );
  const most = Math.max(...light);
  return light.flatMap((level, index) => (level > 0 && level === most ? [index + 1] : []));
}

/**
 * The real host code and a real hex in lock step: the board runs only as `clock` moves, so a run repeats exactly.
 * `clock.advance` and `clock.runUntil` will do while the board stays connected. Finding one takes `run` or `until`.
 *
 * Options: `firmware` ("bigboard", "first" or "node-pixel") or any `device`; the host's `rigFile`; `built`, the wiring that
 * the prop really has; `rate`, the board's clock over the host's; `delayMs` each way; `resetsOnOpen`; `seed`; and
 * `prepare(cable)`, which runs before the host first looks.
 */
export function unconnectedRig({
  firmware = "bigboard",
  rigFile = DEFAULT_RIG_FILE,
  built = rigFile,
  device = emulatedBoard({ hex: HEXES[firmware](), parts: built }),
  clock = fakeClock(),
  seed = 1,
  rate = 1,
  prepare = (_cable) => {},
  ...line
} = {}) {
  const chance = seededRandom(seed);
  const cable = emulatedCable({ clock, device, random: chance, rate, ...line });
  let shown = new Uint8Array(0);
  device.onFrame?.((frame) => {
    if (frame.pin === pinNumber(built.ring.pin)) shown = frame.bytes;
  });
  let displays = [];
  const tones = [];
  device.onDigits?.((modules) => (displays = modules));
  device.onTone?.((tone) => tones.push(tone));
  for (const pin of built.normallyClosed) device.setSwitch(pinNumber(pin), true);
  prepare(cable);
  const rig = boardRig({ words, clock, random: seededRandom(seed + 1) }, cable.source, rigFile);
  const statuses = [];
  rig.onStatus((status) => statuses.push({ ...status, at: clock.now() }));

  /** Returns the host's time of the first edge. */
  function move(seat, button, down, { inMs = 0, bounce = false } = {}) {
    const name = (button === "buzzer" ? built.buzzers : built.stops)[seat - 1];
    const [pin, closed] = [pinNumber(name), down !== built.normallyClosed.includes(name)];
    const atUs = (clock.now() + inMs) * 1000 * rate;
    if (bounce) throwWithBounce(device, { pin, closed, atUs }, chance);
    else device.at(atUs, () => device.setSwitch(pin, closed));
    return clock.now() + inMs;
  }

  async function until(done, limitMs = 30_000) {
    const end = clock.now() + limitMs;
    while (!done()) {
      if (clock.now() >= end)
        throw new Error(`not within ${limitMs} ms. The rig says: ${rig.status().message}`);
      if (rig.status().link !== "connected") {
        do await nextTurn();
        while (cable.awaitsHost());
      }
      clock.advance(1);
    }
  }

  return {
    rig,
    clock,
    cable,
    board: device,
    /** Every status that the rig has announced, each with its time. */
    statuses,
    until,
    run(ms) {
      const end = clock.now() + ms;
      return until(() => clock.now() >= end, ms + 1);
    },
    connected: () => until(() => rig.status().link === "connected"),
    hold: (seat, button, options) => move(seat, button, true, options),
    letGo: (seat, button, options) => move(seat, button, false, options),
    tap(seat, button, { inMs = 0, bounce = false } = {}) {
      move(seat, button, false, { inMs: inMs + TAP_MS, bounce });
      return move(seat, button, true, { inMs, bounce });
    },
    leds: () => ledsOf(shown, built.ring),
    brightest: () => brightestSquares(shown, built.ring),
    /** What each seat's display reads, such as " 2500. 3.1". */
    digits: () => displays.map(({ segments }) => lineOf(segments)),
    /** Each pitch that the piezo has begun, with 0 Hz where it fell silent. */
    tones,
    /** The seats whose lamps are lit. */
    lamps: () => built.lamps.flatMap((pin, index) => (device.isHigh(pinNumber(pin)) ? [index + 1] : [])),
  };
}

/** The same, once the board is connected. */
export async function emulatedRig(options = {}) {
  const prop = unconnectedRig(options);
  await prop.connected();
  return prop;
}
