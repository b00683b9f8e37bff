import morePins from "../../hardware/more-pins.json" with { type: "json" };
import defaultPins from "../../hardware/pins.json" with { type: "json" };
import { type Seat, USUAL_SEATS } from "../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../machines/rules/squares.ts";
import type { CueName } from "../protocol/cues.ts";
import type { ColourOrder } from "./wire/messages.ts";

/** A pin as the board labels it, such as `D6` or `A0`. */
export type PinName = string;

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
  /** Whether a spin shows the Whammies. Left out, the game decides. */
  readonly faces?: boolean;
}

/** A chain of MAX7219 modules, of which the first is seat 1's. */
export interface ScoreDisplays {
  readonly data: PinName;
  readonly load: PinName;
  readonly clock: PinName;
  readonly modules: number;
  /** From 1 to 16. */
  readonly brightness: number;
}

/** A pin that a cue switches on for a time. */
export interface Effect {
  readonly cue: CueName;
  /** Null for any seat. */
  readonly seat: Seat | null;
  readonly pin: PinName;
  readonly seconds: number;
  /** The part is on while its pin is low, as most relay modules are. */
  readonly activeLow: boolean;
}

/** How one prop is wired. Lists of pins run from seat 1 to the last seat that is wired. */
export interface RigFile {
  readonly ring: RingLayout;
  readonly buzzers: readonly PinName[];
  /** A seat's stop may be its buzzer's pin: one button then serves as both. */
  readonly stops: readonly PinName[];
  /** The buttons that open their circuit when pressed. */
  readonly normallyClosed: readonly PinName[];
  /** Empty when the podiums have no lamps. */
  readonly lamps: readonly PinName[];
  readonly piezo?: PinName;
  readonly scores?: ScoreDisplays;
  readonly effects?: readonly Effect[];
}

/** The pins of the parts that only the current firmware drives. */
export function extrasPins({ piezo, scores, effects = [] }: RigFile): PinName[] {
  return [
    ...(piezo ? [piezo] : []),
    ...(scores ? [scores.data, scores.load, scores.clock] : []),
    ...effects.map(({ pin }) => pin),
  ];
}

export function outputPins(rigFile: RigFile): PinName[] {
  return [rigFile.ring.pin, ...rigFile.lamps, ...extrasPins(rigFile)];
}

export function usedPins(rigFile: RigFile): PinName[] {
  return [...new Set([rigFile.ring.pin, ...rigFile.buzzers, ...rigFile.stops, ...outputPins(rigFile)])];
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

export const USUAL_PIEZO: PinName = morePins.piezo;

/** Dim enough for three of them to share USB with the ring. */
export function usualScores(modules: number): ScoreDisplays {
  return { ...morePins.scores, modules, brightness: 2 };
}

/** Beyond three seats, an Uno has pins for a second button or for a lamp, and not for both. */
export type Podiums = "lamps" | "stops";

/** The buttons and lamps of the wiring diagrams, for so many seats. */
export function usualPodiums(
  seats: number,
  podiums: Podiums = "lamps",
): Pick<RigFile, "buzzers" | "stops" | "lamps" | "normallyClosed"> {
  const { sixButtons, sixLampsOrStops } = morePins;
  const [buzzers, stops, lamps] =
    seats <= USUAL_SEATS
      ? [defaultPins.buzzers, defaultPins.stops, defaultPins.lamps]
      : podiums === "lamps"
        ? [sixButtons, sixButtons, sixLampsOrStops]
        : [sixButtons, sixLampsOrStops, []];
  const first = (pins: readonly PinName[]) => pins.slice(0, seats);
  return { buzzers: first(buzzers), stops: first(stops), lamps: first(lamps), normallyClosed: [] };
}
