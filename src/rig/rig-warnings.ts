import { UNO_FREE_PINS } from "./pins.ts";
import { type RigFile, usedPins } from "./rig-schema.ts";

/** A WS2812B in full white: three colours of 20 mA. */
const LED_WHITE_MA = 60;
/** USB's 500 mA, less about 50 for the Arduino and 20 for each of three lamps. */
const USB_SPARE_MA = 390;

/** What the ring draws with every LED white at the brightness cap. */
export function ringCurrentMa({ ring }: RigFile): number {
  return Math.round((ring.leds * LED_WHITE_MA * ring.brightness) / 100);
}

/** The highest brightness, in percent, at which USB alone can feed so many LEDs. */
export function usbBrightness(leds: number): number {
  return Math.floor((USB_SPARE_MA * 100) / (leds * LED_WHITE_MA));
}

/** Choices that work but cost something, each with its reason and remedy. */
export function rigWarnings(rigFile: RigFile): string[] {
  const { ring, buzzers, stops, normallyClosed } = rigFile;
  const warnings: string[] = [];
  const foreign = usedPins(rigFile).filter((pin) => !UNO_FREE_PINS.includes(pin));
  if (foreign.length > 0) {
    warnings.push(
      `An Uno or a Nano cannot use ${foreign.join(", ")}. That needs a larger board with node-pixel's firmware, whose timing is coarser.`,
    );
  }
  if (new Set(buzzers.map((pin) => normallyClosed.includes(pin))).size > 1) {
    warnings.push(
      "Only some buzzers are normally closed. Such a switch opens earlier in its travel than the others close, which gives its seat a head start. Wire all three the same way.",
    );
  }
  if ([...buzzers, ...stops].includes("D13")) {
    warnings.push(
      "D13 also drives the board's own LED, which works against the pull-up: its button can look stuck, or answer to noise that the others ignore. Use another pin.",
    );
  }
  if (ringCurrentMa(rigFile) > USB_SPARE_MA) {
    warnings.push(
      `${ring.leds} LEDs at ${ring.brightness}% can draw ${ringCurrentMa(rigFile)} mA, more than USB can spare. Give the ring its own 5 V supply, or set brightness to ${usbBrightness(ring.leds)}.`,
    );
  }
  return warnings;
}
