import morePins from "../../hardware/more-pins.json" with { type: "json" };
import pins from "../../hardware/pins.json" with { type: "json" };
import type { Random, Square } from "../../machines/rules/basics.ts";
import type { LedFrame } from "../../src/rig/emulator/output-pin.ts";
import { type Pin, pinNumber } from "../../src/rig/wire/pins.ts";
import { USUAL_PIEZO, usualScores } from "../../src/rig/wiring.ts";

export const SQUARES = 18;
export const RING_PIN = pinNumber(pins.ring);
export const BUZZER_PINS = pins.buzzers.map(pinNumber);
export const STOP_PINS = pins.stops.map(pinNumber);
export const LAMP_PINS = pins.lamps.map(pinNumber);

/** Pins by seat. With `extras` there are faces, a piezo, six displays and an effect too. */
export interface Build {
  readonly buzzers: readonly Pin[];
  readonly stops: readonly Pin[];
  readonly lamps: readonly Pin[];
  readonly extras?: true;
}

const numbered = (names: string) => names.split(" ").map(pinNumber);
/** Two on each of the chip's ports. */
const SIX_BUZZERS = numbered("D2 D4 D8 D9 A0 A1");

export const THREE_SEATS: Build = { buzzers: BUZZER_PINS, stops: STOP_PINS, lamps: LAMP_PINS };
export const SIX_SEATS: Build = { buzzers: SIX_BUZZERS, stops: numbered("D3 D7 D10 D12 A2 A3"), lamps: [] };
/** All 18 pins are in use. */
export const ALL_ON: Build = {
  buzzers: SIX_BUZZERS,
  stops: SIX_BUZZERS,
  lamps: numbered("D3 D10 A2 A3 A4 A5"),
  extras: true,
};
export const EXTRAS = { piezo: USUAL_PIEZO, scores: usualScores(6) };
export const EFFECT_PIN = pinNumber(morePins.effect);

/** Where a spin stands: the lit square, and the squares that show a Whammy. */
export interface Landing {
  readonly square: Square | null;
  readonly whammies: readonly Square[];
}

/** What a player sees on a GRB ring: the one brightest square, and the red ones. */
export function landingOf({ bytes }: LedFrame): Landing {
  const bytesPerSquare = 3 * Math.floor(bytes.length / 3 / SQUARES);
  const squares = Array.from({ length: SQUARES }, (_, index) => {
    const [green = 0, red = 0, blue = 0] = bytes.subarray(index * bytesPerSquare);
    return { square: index + 1, light: red + green + blue, isRed: red > 2 * green };
  });
  const most = Math.max(...squares.map(({ light }) => light));
  const [brightest, rival] = squares.filter(({ light }) => light === most);
  return {
    square: brightest && !rival ? brightest.square : null,
    whammies: squares.filter(({ isRed }) => isRed).map(({ square }) => square),
  };
}

/** The square that is lit, on a ring whose LEDs are shared evenly. Null unless there is exactly one. */
export function litSquare({ bytes }: LedFrame): Square | null {
  const bytesPerSquare = 3 * Math.floor(bytes.length / 3 / SQUARES);
  const squareAt = (index: number) => Math.floor(index / bytesPerSquare) + 1;
  const first = bytes.findIndex((byte) => byte > 0);
  const last = bytes.findLastIndex((byte) => byte > 0);
  return first >= 0 && squareAt(first) === squareAt(last) ? squareAt(first) : null;
}

/** A path in which no square follows itself, also where it goes round. */
export function randomPath(hops: number, random: Random): Square[] {
  const path: Square[] = [];
  while (path.length < hops) {
    const square = 1 + random(SQUARES);
    if (square !== path.at(-1) && (path.length < hops - 1 || square !== path[0])) path.push(square);
  }
  return path;
}
