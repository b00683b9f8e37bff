import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { PropView } from "../../protocol/rig-check.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { LiveBoard } from "../../rig/emulator/live-board.ts";
import { squareLeds } from "../../rig/ring/layout.ts";
import { pinName, pinNumber } from "../../rig/wire/pins.ts";
import type { RigFile, RingLayout } from "../../rig/wiring.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { wiredButtons } from "./button-watch.ts";

/** The LEDs, lamps and buttons that hang on the emulated board's pins. It knows nothing of the game. */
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
  const { ring, buzzers } = wiring;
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
    buzzers: [at(buzzers, 1), at(buzzers, 0), at(buzzers, 2)],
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
  board: Pick<LiveBoard, "setSwitch" | "onFrame" | "onOutput">,
  wiring: RigFile,
): VisibleProp {
  const changed = signal();
  const highPins = new Set<string>();
  const jammedPins = new Set<string>();
  let built = wiring;
  let shown: Uint8Array = new Uint8Array(0);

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

  const pinOf = (seat: Seat, button: Button) =>
    at(button === "buzzer" ? built.buzzers : built.stops, seat - 1);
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
    return {
      leds: clockwise(built.ring).map((address) => ({
        colour: screenColour(built.ring, shown.subarray(address * 3, address * 3 + 3)),
        square: squares.findIndex((leds) => leds.includes(address)) + 1 || null,
      })),
      lamps: built.lamps.map((pin) => highPins.has(pin)),
      buttons: wiredButtons(built).map((wired) => ({ ...wired, jammed: jammedPins.has(wired.pin) })),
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
      built = miswired ? withMistakes(wiring) : wiring;
      jamPin(pinOf(3, "stop"), miswired);
      changed.send();
    },
  };
}
