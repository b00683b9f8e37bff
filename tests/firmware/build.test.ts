import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { heldBoard } from "../../benchmarks/rig/held-board.ts";
import { litSquare } from "../../benchmarks/rig/prop.ts";
import { pinsHeader, SKETCH_FOLDER } from "../../scripts/firmware-build.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { buzzer, MS, tap } from "./fingers.ts";

test("the header of default pins follows hardware/pins.json", () => {
  const pins = readFileSync(shippedFile("hardware", "pins.json"), "utf8");
  expect(readFileSync(join(SKETCH_FOLDER, "default_pins.h"), "utf8")).toBe(pinsHeader(pins));
  expect(pinsHeader(JSON.stringify({ ...JSON.parse(pins), ring: "A5" }))).toContain("DEFAULT_RING_PIN = 19;");
});

test("the sketch builds as the Arduino IDE builds it, with no library, and plays", () => {
  const folder = mkdtempSync(join(tmpdir(), "bigboard-sketch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const options = [
    ["-hardware", "/usr/share/arduino/hardware"],
    ["-hardware", "/usr/share/arduino-builder"],
    ["-tools", "/usr/bin"],
    ["-fqbn", "arduino:avr:nano:cpu=atmega328"],
    ["-build-path", folder],
    // Debian's copy of the Arduino core does not compile without this.
    ["-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"],
  ];
  execFileSync("arduino-builder", ["-compile", ...options.flat(), join(SKETCH_FOLDER, "bigboard.ino")]);

  const host = heldBoard({ hex: readFileSync(join(folder, "bigboard.ino.hex"), "utf8") });
  host.openBuzzers();
  tap(host.board, buzzer(3), MS);
  tap(host.board, buzzer(2), MS + 12);
  expect(host.next("buzzed").seat).toBe(3);
  host.spin([11]);
  expect(litSquare(host.ring())).toBe(11);
});
