/** A pin as the board labels it, such as `D6` or `A0`. */
export type PinName = string;

/** The Uno and the Nano number A0 as pin 14. Other boards say so in their analog mapping. */
export const UNO_ANALOG_PINS: readonly number[] = [14, 15, 16, 17, 18, 19];
const UNO_DIGITAL_PINS = 14;

/** Every pin of an Uno or a Nano that can take a button. D0 and D1 carry the USB link. */
export const UNO_FREE_PINS: readonly PinName[] = [
  ...Array.from({ length: UNO_DIGITAL_PINS - 2 }, (_, index) => `D${index + 2}`),
  ...UNO_ANALOG_PINS.map((_, index) => `A${index}`),
];

/** Firmata's number for a pin, or undefined when the board has no such pin. */
export function pinNumber(name: PinName, analogPins = UNO_ANALOG_PINS): number | undefined {
  const index = Number(name.slice(1));
  if (name.startsWith("A")) return analogPins[index];
  return index < (analogPins[0] ?? Number.POSITIVE_INFINITY) ? index : undefined;
}

export function pinName(pin: number, analogPins = UNO_ANALOG_PINS): PinName {
  return analogPins.includes(pin) ? `A${analogPins.indexOf(pin)}` : `D${pin}`;
}

/** The group of pins that an ATmega328P reads in one instruction. */
export function unoPort(name: PinName): "D2 to D7" | "D8 to D13" | "A0 to A5" {
  if (name.startsWith("A")) return "A0 to A5";
  return Number(name.slice(1)) < 8 ? "D2 to D7" : "D8 to D13";
}
