import { PIN_COUNT, pinName } from "./wire/pins.ts";
import { outputPins, type PinName, type RigFile, usedPins } from "./wiring.ts";

export type { PinName };

/** Every pin of an Uno or a Nano that can take a button. D0 and D1 carry the USB link. */
export const UNO_FREE_PINS: readonly PinName[] = Array.from({ length: PIN_COUNT }, (_, pin) =>
  pinName(pin),
).slice(2);

/** Firmata's number for a pin on a board with this analog mapping, or undefined when it has no such pin. */
export function firmataPin(name: PinName, analogPins: readonly number[]): number | undefined {
  const index = Number(name.slice(1));
  if (name.startsWith("A")) return analogPins[index];
  return index < (analogPins[0] ?? Number.POSITIVE_INFINITY) ? index : undefined;
}

/** The pins that a check listens to: all that could have a button. */
export function watchedPins(rigFile: RigFile): PinName[] {
  return UNO_FREE_PINS.filter((pin) => !outputPins(rigFile).includes(pin));
}

export function sparePins(rigFile: RigFile): PinName[] {
  return UNO_FREE_PINS.filter((pin) => !usedPins(rigFile).includes(pin));
}

/** The output pins of Timer2 and of Timer0. Timer1 is the firmware's clock. */
const TIMERS: readonly (readonly PinName[])[] = [
  ["D3", "D11"],
  ["D5", "D6"],
];
export const TIMER_PINS: readonly PinName[] = TIMERS.flat();

/** A piezo takes a whole timer. */
export function pwmPins(piezo: PinName | undefined): PinName[] {
  return TIMERS.filter((pins) => !pins.some((pin) => pin === piezo)).flat();
}
