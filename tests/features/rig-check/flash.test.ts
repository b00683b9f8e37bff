import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { findAvrdude } from "../../../src/features/rig-check/avrdude.ts";
import { flashBoard, onlyArduino } from "../../../src/features/rig-check/flash-board.ts";
import { flashFromHex } from "../../../src/rig/emulator/hex.ts";
import { bigboardHex } from "../../../src/rig/emulator/hex-files.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { bootloaderPort, OLD_NANO, optiboot } from "./bootloader-port.ts";

const scratch = mkdtempSync(join(tmpdir(), "bigboard-flash-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const OPTIBOOT = optiboot(scratch);

async function plugIn(bootloader) {
  const port = join(mkdtempSync(join(scratch, "port-")), "tty");
  const board = await bootloaderPort(port, bootloader);
  onTestFinished(board.close);
  return { ...board, port };
}

async function flash(settings) {
  const said = [];
  await flashBoard({
    words,
    avrdude: findAvrdude(),
    confirm: async () => true,
    say: (line) => said.push(line),
    ...settings,
  });
  return said;
}

/** A program that prints what avrdude would, and ends as it would. */
function avrdudeThat(status, output) {
  return { program: "sh", options: ["-c", `echo "$0" >&2; exit ${status}`, output] };
}

test.each([
  ["Optiboot", OPTIBOOT, [115_200]],
  ["the old Nano bootloader", OLD_NANO, [115_200, 57_600]],
])("the real avrdude writes the firmware through %s, and it says hello", async (_, bootloader, speeds) => {
  const board = await plugIn(bootloader);
  const said = await flash({ port: board.port });
  const sketch = flashFromHex(bigboardHex()).subarray(0, bootloader.bootAddress);
  const firstDifference = sketch.findIndex((byte, address) => board.flash[address] !== byte);
  expect(firstDifference).toBe(-1);
  expect(board.speeds).toEqual(speeds);
  expect(said.at(-1)).toMatch(/runs bigboard's firmware \(protocol \d/);
});

test("a no leaves the board alone", async () => {
  const board = await plugIn(OPTIBOOT);
  await expect(flash({ port: board.port, confirm: async () => false })).rejects.toThrow(
    "Nothing was written",
  );
  expect(board.speeds).toEqual([]);
});

test.each([
  [null, /avrdude is not installed.*install avrdude.*bigboard\.ino in the Arduino IDE/],
  [
    avrdudeThat(1, "avrdude warning: attempt 2 of 10: not in sync: resp=0x00"),
    /Nothing was written.*reset button/,
  ],
  [avrdudeThat(1, "avrdude error: expected signature for ATmega328P is 1E 95 0F"), /not an ATmega328P/],
  [avrdudeThat(1, "avrdude error: verification mismatch"), /verification mismatch.*another cable/],
  [avrdudeThat(0, "avrdude done."), /does not answer.*bigboard doctor/],
])("failure %# names its cause and remedy", async (avrdude, message) => {
  const { port } = await plugIn(OPTIBOOT);
  await expect(flash({ port, avrdude })).rejects.toThrow(message);
});

test("a port that is not there is named before any question", async () => {
  const port = join(scratch, "nothing");
  await expect(flash({ port, confirm: () => expect.unreachable() })).rejects.toThrow(
    `There is no port ${port}`,
  );
});

test("it picks a board only when there is just one", () => {
  const [uno, nano, modem] = [
    { path: "COM3", arduino: true },
    { path: "COM4", arduino: true },
    { path: "COM1", arduino: false },
  ];
  expect(onlyArduino(words, [modem, uno])).toBe("COM3");
  expect(() => onlyArduino(words, [uno, nano])).toThrow("COM3, COM4");
  expect(() => onlyArduino(words, [modem])).toThrow(/only charges.*If your board is among COM1/);
});

test("it finds the Arduino IDE's avrdude when there is none on the PATH", () => {
  expect(findAvrdude({ PATH: scratch }, scratch)).toBeNull();
  const release = join(scratch, ".arduino15/packages/arduino/tools/avrdude/6.3.0-arduino17");
  mkdirSync(join(release, "bin"), { recursive: true });
  writeFileSync(join(release, "bin/avrdude"), "");
  expect(findAvrdude({ PATH: scratch }, scratch)).toEqual({
    program: join(release, "bin/avrdude"),
    options: ["-C", join(release, "etc/avrdude.conf")],
  });
});
