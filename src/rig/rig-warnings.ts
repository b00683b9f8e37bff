import type { Words } from "../words/catalogues.ts";
import { UNO_FREE_PINS } from "./pins.ts";
import { type RigFile, usedPins } from "./wiring.ts";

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
export function rigWarnings(words: Words, rigFile: RigFile): string[] {
  const { ring, buzzers, stops, normallyClosed } = rigFile;
  const warnings: string[] = [];
  const foreign = usedPins(rigFile).filter((pin) => !UNO_FREE_PINS.includes(pin));
  if (foreign.length > 0) {
    warnings.push(words.wiring.notOnAnUno(foreign));
  }
  if (new Set(buzzers.map((pin) => normallyClosed.includes(pin))).size > 1) {
    warnings.push(words.wiring.mixedBuzzers);
  }
  if ([...buzzers, ...stops].includes("D13")) {
    warnings.push(words.wiring.buttonOnD13);
  }
  if (ringCurrentMa(rigFile) > USB_SPARE_MA) {
    warnings.push(
      words.wiring.beyondUsb(ring.leds, ring.brightness, ringCurrentMa(rigFile), usbBrightness(ring.leds)),
    );
  }
  return warnings;
}
