import defaultPins from "../../hardware/pins.json" with { type: "json" };
import { SQUARE_COUNT } from "../../machines/rules/squares.ts";
import type { PinName } from "./pins.ts";
import type { ColourOrder } from "./wire/messages.ts";

export const DIRECTIONS = ["clockwise", "anticlockwise"] as const;

/** 18 LEDs in white then draw about 325 mA, which leaves room for the board and lamps in USB's 500. */
const DEFAULT_BRIGHTNESS_PERCENT = 30;

/** LEDs count from 1, starting where the data wire goes in. */
export interface RingLayout {
  readonly pin: PinName;
  readonly leds: number;
  /** Where square 1 begins. */
  readonly firstLed: number;
  /** The way the LEDs' numbers run, seen from the front. */
  readonly direction: (typeof DIRECTIONS)[number];
  readonly colourOrder: ColourOrder;
  /** The cap on every colour, in percent. */
  readonly brightness: number;
  /** Squares follow each other with no gap. Null spreads them evenly over all the LEDs. */
  readonly ledsPerSquare: number | null;
  /** Each square's LEDs, which overrides `firstLed`, `direction` and `ledsPerSquare`. */
  readonly squares: readonly (readonly number[])[] | null;
}

/** How one prop is wired. Lists of pins run from seat 1 to seat 3. */
export interface RigFile {
  readonly ring: RingLayout;
  readonly buzzers: readonly PinName[];
  /** A seat's stop may be its buzzer's pin: one button then serves as both. */
  readonly stops: readonly PinName[];
  /** The buttons that open their circuit when pressed. */
  readonly normallyClosed: readonly PinName[];
  /** Empty when the podiums have no lamps. */
  readonly lamps: readonly PinName[];
}

export function usedPins({ ring, buzzers, stops, lamps }: RigFile): PinName[] {
  return [...new Set([ring.pin, ...buzzers, ...stops, ...lamps])];
}

/** The LEDs of a list that do not come straight after another of it, on a ring of `count`. */
export function runStarts(leds: readonly number[], count: number): number[] {
  return leds.filter((led) => !leds.some((other) => (led - other + count) % count === 1));
}

/** The wiring in `hardware/pins.json`, with a ring of 18. */
export const DEFAULT_RIG_FILE: RigFile = {
  ring: {
    pin: defaultPins.ring,
    leds: SQUARE_COUNT,
    firstLed: 1,
    direction: "clockwise",
    colourOrder: "GRB",
    brightness: DEFAULT_BRIGHTNESS_PERCENT,
    ledsPerSquare: null,
    squares: null,
  },
  buzzers: defaultPins.buzzers,
  stops: defaultPins.stops,
  normallyClosed: [],
  lamps: defaultPins.lamps,
};
