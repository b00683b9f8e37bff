import pins from "../../hardware/pins.json" with { type: "json" };
import type { Random, Square } from "../../machines/rules/basics.ts";
import type { LedFrame } from "../../src/rig/emulator/output-pin.ts";
import { pinNumber } from "../../src/rig/wire/pins.ts";

export const SQUARES = 18;
export const RING_PIN = pinNumber(pins.ring);
export const BUZZER_PINS = pins.buzzers.map(pinNumber);
export const STOP_PINS = pins.stops.map(pinNumber);
export const LAMP_PINS = pins.lamps.map(pinNumber);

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
