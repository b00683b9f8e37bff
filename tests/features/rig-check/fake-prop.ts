import { holdWatch } from "../../../src/rig/holds.ts";
import { watchedPins } from "../../../src/rig/pins.ts";
import { DEFAULT_RIG_FILE } from "../../../src/rig/rig-file.ts";
import { wireColour } from "../../../src/rig/ring/layout.ts";
import { systemClock } from "../../../src/system/clock.ts";
import { signal } from "../../../src/system/signal.ts";

/** A prop wired as `built`, under a rig that believes `believed`, with no firmware between them. */
export function fakeProp(built, believed = DEFAULT_RIG_FILE) {
  const pins = signal();
  const low = new Set(built.normallyClosed);
  const status = { link: "connected", firmware: "bigboard", roundTripMs: 4, message: "On a test port." };
  let painted = [];
  let lamps = [];
  let rigFile = believed;
  let benches = 0;
  const extras = { lines: [], tunes: [], fired: [] };
  const watched = () => watchedPins(rigFile);

  function flip(pin, bounceMs = 1) {
    if (!low.delete(pin)) low.add(pin);
    if (watched().includes(pin)) pins.send({ pin, high: !low.has(pin), bounceMs });
  }

  return {
    status,
    flip,
    extras,
    benches: () => benches,
    tap(pin, bounceMs) {
      flip(pin, bounceMs);
      flip(pin);
    },
    /** The lit LEDs, each with its place clockwise from square 1 and the letters of its colour. */
    lit() {
      if (rigFile.ring.pin !== built.ring.pin) return [];
      const { leds, firstLed, direction, colourOrder } = built.ring;
      return painted.slice(0, leds).flatMap((colour, address) => {
        const [red, green, blue] = wireColour(rigFile.ring, colour);
        const letters = [...colourOrder].filter((_, index) => [green, red, blue][index] > 0).join("");
        const steps = (address - firstLed + 1) * (direction === "clockwise" ? 1 : -1);
        return letters ? [{ position: ((steps + leds) % leds) + 1, letters }] : [];
      });
    },
    litLamp: () => built.lamps.indexOf(rigFile.lamps[lamps.indexOf(true)]) + 1,
    rig: {
      status: () => status,
      holds: holdWatch(systemClock),
      rigFile: () => rigFile,
      reconfigure: (next) => (rigFile = next),
      bench() {
        benches++;
        return {
          paint: (leds) => (painted = leds),
          lamps: (on) => (lamps = on),
          digits: (lines) => (extras.lines = lines),
          play: (notes) => extras.tunes.push(notes),
          fire: (effect) => extras.fired.push(effect),
          levels: () => Object.fromEntries(watched().map((pin) => [pin, !low.has(pin)])),
          onPin: pins.listen,
          close: () => benches--,
        };
      },
    },
  };
}
