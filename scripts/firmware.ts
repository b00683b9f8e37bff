// Builds the firmware's header and hex. With --check it writes nothing, and fails if either is stale.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { RAM_BYTES } from "../src/rig/emulator/chip.ts";
import { FLASH_BYTES } from "../src/rig/emulator/hex.ts";
import { shippedFile } from "../src/system/package-root.ts";
import { UserError } from "../src/system/user-error.ts";
import { buildFirmware, pinsHeader, SHARE, STACK_BYTES } from "./firmware-build.ts";

/** Another compiler gives other bytes from the same source. */
const SHIPPED_COMPILER = "avr-gcc 5.4.0";

const checking = process.argv.includes("--check");

function settle(path: string, text: string, remedy = "Run: npm run firmware"): void {
  const file = shippedFile(path);
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  if (checking) throw new UserError(`${path} does not match its source. ${remedy}`);
  writeFileSync(file, text);
}

try {
  settle(
    "firmware/bigboard/default_pins.h",
    pinsHeader(readFileSync(shippedFile("hardware/pins.json"), "utf8")),
  );
  const { hex, flashBytes, ramBytes, compiler } = buildFirmware();
  const sizes = `${flashBytes} of ${FLASH_BYTES} bytes of flash and ${ramBytes} of ${RAM_BYTES} bytes of RAM`;
  if (flashBytes > FLASH_BYTES * SHARE || ramBytes + STACK_BYTES > RAM_BYTES * SHARE) {
    throw new UserError(
      `The firmware takes ${sizes}. It may take three quarters of each, with ${STACK_BYTES} bytes of stack.`,
    );
  }
  const otherCompiler = `It was built with ${SHIPPED_COMPILER} (Debian 12's), and this is ${compiler}.`;
  settle("firmware/dist/bigboard-uno.hex", hex, compiler === SHIPPED_COMPILER ? undefined : otherCompiler);
  console.log(`The firmware takes ${sizes}.`);
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
