import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { pinNumber } from "../src/rig/wire/pins.ts";
import { shippedFile } from "../src/system/package-root.ts";
import { errorCode, UserError } from "../src/system/user-error.ts";

export const SKETCH_FOLDER = shippedFile("firmware", "bigboard");

/** How much of the flash the firmware may take, and of the RAM with its stack. */
export const SHARE = 3 / 4;
/** The RAM that is set aside for the stack. A test holds the firmware to it. */
export const STACK_BYTES = 200;

/** The Arduino IDE's own options, so that its build behaves as the shipped one does. */
const OPTIONS = [
  "-mmcu=atmega328p",
  "-DF_CPU=16000000L",
  "-std=gnu++11",
  "-Os",
  "-flto",
  "-Wl,--gc-sections",
];
const STRICTNESS = [
  "-ffunction-sections",
  "-fdata-sections",
  "-fno-exceptions",
  "-Wall",
  "-Wextra",
  "-Werror",
];

export interface FirmwareBuild {
  readonly hex: string;
  readonly flashBytes: number;
  /** Variables, as the Arduino IDE counts them. The stack comes on top. */
  readonly ramBytes: number;
  readonly compiler: string;
}

const threePins = z.array(z.string()).length(3);
const pinsFile = z.object({ ring: z.string(), buzzers: threePins, stops: threePins, lamps: threePins });

/** The text of the firmware's header of default pins, from the text of hardware/pins.json. */
export function pinsHeader(json: string): string {
  const { ring, buzzers, stops, lamps } = pinsFile.parse(JSON.parse(json));
  const list = (names: readonly string[]) => `{${names.map(pinNumber).join(", ")}};  // ${names.join(" ")}`;
  return `// Generated from hardware/pins.json by scripts/firmware.ts. Do not edit.
#pragma once
#include <avr/pgmspace.h>

const uint8_t DEFAULT_RING_PIN = ${pinNumber(ring)};  // ${ring}
const uint8_t DEFAULT_BUTTON_PINS[] PROGMEM = ${list([...buzzers, ...stops])}
const uint8_t DEFAULT_LAMP_PINS[] PROGMEM = ${list(lamps)}
`;
}

function run(tool: string, ...options: string[]): string {
  try {
    return execFileSync(tool, options, {
      cwd: SKETCH_FOLDER,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    });
  } catch (error) {
    if (errorCode(error) !== "ENOENT")
      throw new UserError(`${tool} failed on the firmware: see its message above.`);
    throw new UserError(`${tool} is not installed. Run: sudo apt-get install gcc-avr avr-libc`);
  }
}

/** Compiles the sketch. The same compiler gives the same bytes in any folder. */
export function buildFirmware(): FirmwareBuild {
  const folder = mkdtempSync(join(tmpdir(), "bigboard-firmware-"));
  const [elf, hex] = [join(folder, "bigboard.elf"), join(folder, "bigboard.hex")];
  try {
    const sources = readdirSync(SKETCH_FOLDER).filter((name) => /\.(cpp|ino)$/.test(name));
    run(
      "avr-gcc",
      ...OPTIONS,
      ...STRICTNESS,
      "-frandom-seed=bigboard",
      "-o",
      elf,
      "-x",
      "c++",
      ...sources.sort(),
    );
    run("avr-objcopy", "-O", "ihex", "-j", ".text", "-j", ".data", elf, hex);
    const sizes = run("avr-size", "-A", elf);
    const bytesIn = (section: string) =>
      Number(new RegExp(`^\\.${section} +(\\d+)`, "m").exec(sizes)?.[1] ?? 0);
    return {
      hex: readFileSync(hex, "utf8"),
      flashBytes: bytesIn("text") + bytesIn("data"),
      ramBytes: bytesIn("data") + bytesIn("bss") + bytesIn("noinit"),
      compiler: `avr-gcc ${run("avr-gcc", "-dumpversion").trim()}`,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
