/** Writes hardware/wiring/ from the two files of pins. With --check it only names the files that are stale. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { shippedFile } from "../src/system/package-root.ts";
import { lampDriver, longCable, type Pins, separateSupply, wholeRig } from "./wiring-drawings.ts";
import { extras, type MorePins } from "./wiring-extras.ts";
import { sixSeatsFile, standAloneFile } from "./wiring-rig-files.ts";
import { pinTable } from "./wiring-table.ts";

const { values } = parseArgs({
  options: { check: { type: "boolean" }, hardware: { type: "string", default: shippedFile("hardware") } },
});
const read = (name: string) => JSON.parse(readFileSync(join(values.hardware, name), "utf8"));
const pins: Pins = read("pins.json");
const more: MorePins = read("more-pins.json");
const [buzzers, second] = [more.sixButtons, more.sixLampsOrStops];
const files = {
  "README.md": pinTable(pins, more),
  "rig.svg": wholeRig("The whole rig, powered from USB", pins),
  "six-lamps.svg": wholeRig("Six seats, each with a button and a lamp", {
    ring: pins.ring,
    buzzers,
    stops: buzzers,
    lamps: second,
  }),
  "six-stops.svg": wholeRig("Six seats, each with a buzzer and a stop", {
    ring: pins.ring,
    buzzers,
    stops: second,
    lamps: [],
  }),
  "extras.svg": extras(more),
  "six-lamps.toml": sixSeatsFile(more, "lamps"),
  "six-stops.toml": sixSeatsFile(more, "stops"),
  "stand-alone.toml": standAloneFile(more),
  "separate-supply.svg": separateSupply(pins),
  "long-cable.svg": longCable(pins),
  "lamp-driver.svg": lampDriver(pins),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(values.hardware, "wiring", name);
  if (!values.check) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`hardware/wiring/${name} is stale. Run: npm run wiring`);
    process.exitCode = 1;
  }
}
