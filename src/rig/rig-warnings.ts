import { UNO_FREE_PINS, unoPort } from "./pins.ts";
import type { RigFile } from "./rig-schema.ts";

/** A WS2812B in full white: three colours of 20 mA. */
const LED_WHITE_MA = 60;
/** USB's 500 mA, less about 50 for the Arduino and 20 for each of three lamps. */
const USB_SPARE_MA = 390;

/** What the ring draws with every LED white at the brightness cap. */
export function ringCurrentMa({ ring }: RigFile): number {
  return Math.round((ring.leds * LED_WHITE_MA * ring.brightness) / 100);
}

/** Choices that work but cost something, each with its reason and remedy. */
export function rigWarnings(rigFile: RigFile): string[] {
  const { ring, buzzers, stops, lamps, normallyClosed } = rigFile;
  const warnings: string[] = [];
  const foreign = [...new Set([ring.pin, ...buzzers, ...stops, ...lamps])].filter(
    (pin) => !UNO_FREE_PINS.includes(pin),
  );
  if (foreign.length > 0) {
    warnings.push(
      `An Uno or a Nano cannot use ${foreign.join(", ")}. That needs a larger board with node-pixel's firmware, whose timing is coarser.`,
    );
  } else if (new Set(buzzers.map(unoPort)).size > 1) {
    warnings.push(
      `The buzzers (${buzzers.join(", ")}) are on different ports of the chip, which reads one port after another, so a very close buzz can favour one seat. Keep all three within D2 to D7, D8 to D13 or A0 to A5.`,
    );
  }
  if (new Set(buzzers.map((pin) => normallyClosed.includes(pin))).size > 1) {
    warnings.push(
      "Only some buzzers are normally closed. Such a switch opens earlier in its travel than the others close, which gives its seat a head start. Wire all three the same way.",
    );
  }
  if ([...buzzers, ...stops].includes("D13")) {
    warnings.push(
      "D13 also drives the board's own LED, which can overpower the pull-up and make its button look stuck. Use another pin.",
    );
  }
  if (ringCurrentMa(rigFile) > USB_SPARE_MA) {
    const usbPercent = Math.floor((USB_SPARE_MA * 100) / (ring.leds * LED_WHITE_MA));
    warnings.push(
      `${ring.leds} LEDs at ${ring.brightness}% can draw ${ringCurrentMa(rigFile)} mA, more than USB can spare. Give the ring its own 5 V supply, or set brightness to ${usbPercent}.`,
    );
  }
  return warnings;
}
