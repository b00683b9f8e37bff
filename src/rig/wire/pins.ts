/** A pin as Firmata counts them: D0 to D13 are 0 to 13, and A0 to A5 are 14 to 19. */
export type Pin = number;

export const PIN_COUNT = 20;
const FIRST_ANALOG_PIN = 14;

export function pinName(pin: Pin): string {
  return pin < FIRST_ANALOG_PIN ? `D${pin}` : `A${pin - FIRST_ANALOG_PIN}`;
}

/** The pin with this name on the board's silk screen, such as `D6` or `A0`. */
export function pinNumber(name: string): Pin {
  for (let pin = 0; pin < PIN_COUNT; pin++) if (pinName(pin) === name) return pin;
  throw new RangeError(`an Uno has no pin ${name}`);
}
