/** Writes hardware/wiring/ from hardware/pins.json. With --check it only names the files that are stale. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { shippedFile } from "../src/system/package-root.ts";
import { lampDriver, longCable, type Pins, separateSupply, wholeRig } from "./wiring-drawings.ts";
import { pinTable } from "./wiring-table.ts";

const { values } = parseArgs({
  options: { check: { type: "boolean" }, hardware: { type: "string", default: shippedFile("hardware") } },
});
const pins: Pins = JSON.parse(readFileSync(join(values.hardware, "pins.json"), "utf8"));
const files = {
  "README.md": pinTable(pins),
  "rig.svg": wholeRig(pins),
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
