import { PIN_COUNT, pinName } from "./wire/pins.ts";

/** A pin as the board labels it, such as `D6` or `A0`. */
export type PinName = string;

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
export function watchedPins(wiring: { ring: { pin: PinName }; lamps: readonly PinName[] }): PinName[] {
  return UNO_FREE_PINS.filter((pin) => pin !== wiring.ring.pin && !wiring.lamps.includes(pin));
}
