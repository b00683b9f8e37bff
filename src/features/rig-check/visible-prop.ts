import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { PropView } from "../../protocol/rig-check.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { LiveBoard } from "../../rig/emulator/live-board.ts";
import { lineOf, segmentsOf } from "../../rig/extras/segments.ts";
import { squareLeds } from "../../rig/ring/layout.ts";
import { pinName, pinNumber } from "../../rig/wire/pins.ts";
import type { RigFile, RingLayout } from "../../rig/wiring.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { wiredButtons } from "./button-watch.ts";

/** The parts that hang on the emulated board's pins. It knows nothing of the game. */
export interface VisibleProp {
  view(): PropView;
  onChange(listener: () => void): Cancel;
  /** Presses a button, with contact bounce, and lets it go. */
  tap(seat: Seat, button: Button): void;
  /** A jammed button stays down. */
  jam(seat: Seat, button: Button, jammed: boolean): void;
  /** Swaps in a build with a first evening's mistakes, to practise on at the check, or the right one again. */
  miswire(miswired: boolean): void;
}

function withMistakes(wiring: RigFile): RigFile {
  const { ring, buzzers, stops } = wiring;
  const swapped = (pins: readonly string[]) => [...pins.slice(0, 2).reverse(), ...pins.slice(2)];
  return {
    ...wiring,
    ring: {
      ...ring,
      leds: 24,
      firstLed: 6,
      direction: "anticlockwise",
      colourOrder: "RGB",
      ledsPerSquare: null,
      squares: null,
    },
    buzzers: swapped(buzzers),
    stops: stops.map((pin, index) => (pin === buzzers[index] ? at(swapped(buzzers), index) : pin)),
  };
}

/** The LEDs' addresses, clockwise from where square 1 begins. */
function clockwise({ leds, firstLed, direction }: RingLayout): number[] {
  const way = direction === "clockwise" ? 1 : -1;
  return Array.from({ length: leds }, (_, position) => (firstLed - 1 + way * position + leds) % leds);
}

/** An LED's light is linear in its level, and a screen's is about the square of it. */
function screenColour({ colourOrder, brightness }: RingLayout, wire: Uint8Array): string {
  const channels = [..."RGB"].map((letter) => {
    const share = (wire[colourOrder.indexOf(letter)] ?? 0) / Math.floor((255 * brightness) / 100);
    return Math.round(255 * Math.sqrt(Math.min(1, share)));
  });
  return `#${Buffer.from(channels).toString("hex")}`;
}

export function visibleProp(
  words: Words,
  board: Pick<LiveBoard, "setSwitch" | "onFrame" | "onOutput" | "onTone" | "onDigits">,
  wiring: RigFile,
): VisibleProp {
  const changed = signal();
  const highPins = new Set<string>();
  const jammedPins = new Set<string>();
  let built = wiring;
  let shown: Uint8Array = new Uint8Array(0);
  let digits: readonly (readonly number[])[] = Array(wiring.scores?.modules ?? 0).fill(segmentsOf(""));
  let hz = 0;

  board.onDigits((modules) => {
    digits = modules.map(({ segments }) => segments);
    changed.send();
  });
  board.onTone((tone) => {
    hz = tone.hz;
    changed.send();
  });
  board.onFrame(({ pin, bytes }) => {
    if (pinName(pin) !== built.ring.pin) return;
    shown = bytes;
    changed.send();
  });
  board.onOutput(({ pin, high }) => {
    if (high) highPins.add(pinName(pin));
    else highPins.delete(pinName(pin));
    changed.send();
  });

  function pinOf(seat: Seat, button: Button): string {
    const pin = (button === "buzzer" ? built.buzzers : built.stops)[seat - 1];
    if (!pin) throw new UserError(words.rigCheck.refused.notWired(seat));
    return pin;
  }

  const move = (pin: string, down: boolean) =>
    board.setSwitch(pinNumber(pin), down !== built.normallyClosed.includes(pin), { bounce: true });

  function jamPin(pin: string, jammed: boolean): void {
    if (jammed === jammedPins.has(pin)) return;
    if (jammed) jammedPins.add(pin);
    else jammedPins.delete(pin);
    move(pin, jammed);
    changed.send();
  }

  function view(): PropView {
    const squares = squareLeds(built.ring);
    const { piezo, effects = [] } = built;
    return {
      leds: clockwise(built.ring).map((address) => ({
        colour: screenColour(built.ring, shown.subarray(address * 3, address * 3 + 3)),
        square: squares.findIndex((leds) => leds.includes(address)) + 1 || null,
      })),
      lamps: built.lamps.map((pin) => highPins.has(pin)),
      buttons: wiredButtons(built).map((wired) => ({ ...wired, jammed: jammedPins.has(wired.pin) })),
      displays: digits.map((segments) => ({ segments, line: lineOf(segments) })),
      piezo: piezo ? { pin: piezo, hz } : null,
      effects: [...new Map(effects.map(({ pin, activeLow }) => [pin, activeLow]))].map(
        ([pin, activeLow]) => ({
          pin,
          cues: [...new Set(effects.filter((effect) => effect.pin === pin).map(({ cue }) => cue))],
          on: highPins.has(pin) !== activeLow,
        }),
      ),
      miswired: built !== wiring,
    };
  }

  return {
    view,
    onChange: changed.listen,
    tap(seat, button) {
      const pin = pinOf(seat, button);
      if (jammedPins.has(pin)) return;
      move(pin, true);
      move(pin, false);
    },
    jam: (seat, button, jammed) => jamPin(pinOf(seat, button), jammed),
    miswire(miswired) {
      const faulty = withMistakes(wiring);
      built = miswired ? faulty : wiring;
      jamPin(at(faulty.stops, faulty.stops.length - 1), miswired);
      changed.send();
    },
  };
}
