import { USUAL_SEATS } from "../../machines/rules/basics.ts";
import type { Words } from "../words/catalogues.ts";
import { UNO_FREE_PINS } from "./pins.ts";
import { type RigFile, usedPins } from "./wiring.ts";

/** A WS2812B in full white: three colours of 20 mA. */
const LED_WHITE_MA = 60;
const USB_MA = 500;
const ARDUINO_MA = 50;
/** A pin's most. The budget has room for three lamps whether they are there or not. */
const LAMP_MA = 20;
/** From the MAX7219's datasheet: 8 mA for itself, and eight segments of 40 mA with the usual 10 kΩ resistor. */
const DISPLAY_MA = { chip: 8, segments: 320 };

/** What the displays draw with every segment lit. Each step of brightness adds 2/32 of the time to 1/32. */
export function displaysCurrentMa({ scores }: RigFile): number {
  if (!scores) return 0;
  return scores.modules * (DISPLAY_MA.chip + (DISPLAY_MA.segments * (2 * scores.brightness - 1)) / 32);
}

/** What USB leaves for the ring. */
function usbSpareMa(rigFile: RigFile): number {
  return (
    USB_MA - ARDUINO_MA - LAMP_MA * Math.max(USUAL_SEATS, rigFile.lamps.length) - displaysCurrentMa(rigFile)
  );
}

/** What the ring draws with every LED white at the brightness cap. */
export function ringCurrentMa({ ring }: RigFile): number {
  return Math.round((ring.leds * LED_WHITE_MA * ring.brightness) / 100);
}

/** The highest brightness, in percent, at which USB alone can feed the ring as well as the rest. */
export function usbBrightness(rigFile: RigFile): number {
  return Math.max(0, Math.floor((usbSpareMa(rigFile) * 100) / (rigFile.ring.leds * LED_WHITE_MA)));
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
  if (rigFile.effects?.some(({ pin }) => pin === "D13")) {
    warnings.push(words.wiring.effectOnD13);
  }
  if (usbBrightness(rigFile) === 0) {
    warnings.push(words.wiring.displaysBeyondUsb(displaysCurrentMa(rigFile)));
  } else if (ringCurrentMa(rigFile) > usbSpareMa(rigFile)) {
    warnings.push(
      words.wiring.beyondUsb(ring.leds, ring.brightness, ringCurrentMa(rigFile), usbBrightness(rigFile)),
    );
  }
  return warnings;
}
