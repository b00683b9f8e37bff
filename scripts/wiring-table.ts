import { at } from "../machines/rules/basics.ts";
import type { Pins } from "./wiring-drawings.ts";
import type { MorePins } from "./wiring-extras.ts";

/** Padded as the formatter would pad it, so that formatting does not make the file stale. */
function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => at(row, column).length)),
  );
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(at(widths, column))).join(" | ")} |`)
    .join("\n");
}

export function pinTable(pins: Pins, more: MorePins): string {
  const rows = [
    ["5V", "The LEDs' power", "5V on the ring, and the capacitor's long leg"],
    ["GND", "Ground", "GND on the ring, the capacitor's striped side, and each podium"],
    [pins.ring, "The LEDs' data", "330 Ω, then DIN on the ring"],
    ...pins.buzzers.flatMap((buzzer, index) => [
      [buzzer, `Seat ${index + 1}'s buzzer`, "The button, then GND"],
      [at(pins.stops, index), `Seat ${index + 1}'s stop button`, "The button, then GND"],
      [at(pins.lamps, index), `Seat ${index + 1}'s lamp`, "330 Ω, then the LED (long leg first), then GND"],
    ]),
  ];
  const sixSeats = more.sixButtons.map((pin, index) => [
    `${index + 1}`,
    pin,
    at(more.sixLampsOrStops, index),
  ]);
  const extras = [
    [more.scores.data, "The scores' data", "DIN on seat 1's display"],
    [more.scores.load, "The scores' load", "CS on seat 1's display"],
    [more.scores.clock, "The scores' clock", "CLK on seat 1's display"],
    [more.piezo, "Sound", "220 Ω, then the piezo, then GND"],
    [more.effect, "An effect", "IN on a relay module"],
  ];
  return `<!-- Generated from the pins in hardware/ by scripts/wiring.ts. -->

# Default pins

![The whole rig](rig.svg)

${markdownTable(["Pin", "For", "Goes to"], rows)}

D0 and D1 carry the USB link: leave them free. Other pins need no recompiling, only a [rig file](../../docs/rig-file.md).

## Four to six seats

An Uno has pins for one button and a lamp at each of six seats, or for two buttons. For four or five, leave out the last.

${markdownTable(["Seat", "Button, or buzzer", "Lamp, or stop button"], sixSeats)}

${markdownTable(
  ["One button and a lamp: [rig file](six-lamps.toml)", "A buzzer and a stop: [rig file](six-stops.toml)"],
  [["![Six seats with lamps](six-lamps.svg)", "![Six seats with stop buttons](six-stops.svg)"]],
)}

## Scores, sound and effects

These pins are free in each of the builds above. [stand-alone.toml](stand-alone.toml) has six seats with lamps, and all three.

![Scores, sound and an effect](extras.svg)

${markdownTable(["Pin", "For", "Goes to"], extras)}
`;
}
