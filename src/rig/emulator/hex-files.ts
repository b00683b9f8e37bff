import { readFileSync } from "node:fs";
import { shippedFile } from "../../system/package-root.ts";

/** Our firmware, as it ships. */
export function bigboardHex(): string {
  return readFileSync(shippedFile("firmware", "dist", "bigboard-uno.hex"), "utf8");
}

/** node-pixel's own firmware for the Uno. It is there only in a checkout, for tests and benchmarks. */
export function stockHex(): string {
  const folder = shippedFile("node_modules", "node-pixel", "firmware", "bin", "firmata", "uno");
  return readFileSync(`${folder}/node_pixel_firmata.ino.hex`, "utf8");
}
