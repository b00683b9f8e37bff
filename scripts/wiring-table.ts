import { at } from "../machines/rules/basics.ts";
import type { Pins } from "./wiring-drawings.ts";

/** Padded as the formatter would pad it, so that formatting does not make the file stale. */
function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => at(row, column).length)),
  );
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(at(widths, column))).join(" | ")} |`)
    .join("\n");
}

export function pinTable(pins: Pins): string {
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
  return `<!-- Generated from hardware/pins.json by scripts/wiring.ts. -->

# Default pins

![The whole rig](rig.svg)

${markdownTable(["Pin", "For", "Goes to"], rows)}

D0 and D1 carry the USB link: leave them free. Other pins need no recompiling, only a [rig file](../../docs/build.md#the-rig-file).
`;
}
