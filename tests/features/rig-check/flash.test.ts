import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SerialPort } from "serialport";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { findAvrdude } from "../../../src/features/rig-check/avrdude.ts";
import { flashBoard, onlyArduino } from "../../../src/features/rig-check/flash-board.ts";
import { flashFromHex } from "../../../src/rig/emulator/hex.ts";
import { bigboardHex } from "../../../src/rig/emulator/hex-files.ts";
import { openFault } from "../../../src/rig/faults.ts";
import { openRig } from "../../../src/rig/open-rig.ts";
import { openSerialPort } from "../../../src/rig/ports/serial-ports.ts";
import { DEFAULT_RIG_FILE } from "../../../src/rig/rig-file.ts";
import { systemClock } from "../../../src/system/clock.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { eventually } from "../../support/pty-board.ts";
import { PLAYERS, stage } from "../../support/stage.ts";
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
    clock: systemClock,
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
  ["a clone with an ATmega328PB", { ...OPTIBOOT, signature: [0x1e, 0x95, 0x16] }, [115_200, 115_200]],
  ["the old Nano bootloader", OLD_NANO, [115_200, 57_600]],
])("the real avrdude writes the firmware through %s, and it says hello", async (_, bootloader, speeds) => {
  const board = await plugIn(bootloader);
  const said = await flash({ port: board.port });
  const sketch = flashFromHex(bigboardHex()).subarray(0, bootloader.bootAddress);
  const firstDifference = sketch.findIndex((byte, address) => board.flash[address] !== byte);
  expect(firstDifference).toBe(-1);
  expect(board.speeds).toEqual(speeds);
  expect(/ATmega328PB.*not been run/.test(said.join())).toBe(bootloader.signature !== undefined);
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
  [avrdudeThat(1, "avrdude: ser_open(): can't set com-state for COM3"), /3\.8.*CH340 driver.*3\.5/],
  [avrdudeThat(0, "avrdude done."), /does not answer.*bigboard doctor/],
])("failure %# names its cause and remedy", async (avrdude, message) => {
  const { port } = await plugIn(OPTIBOOT);
  await expect(flash({ port, avrdude, probe: async () => ({ ok: false }) })).rejects.toThrow(message);
});

test("Windows' error 31 is put down to the CH340 driver", () => {
  const fault = openFault("COM3", "Open (SetCommState): Unknown error code 31", "win32");
  expect(fault.phrase(words)).toMatch(/3\.8.*CH340 driver.*3\.5/);
});

test.each([
  ["an LGT8F328P clone at a quarter speed", 14_400, /quarter.*LGT8F328P/],
  ["a 3.3 V board", 28_800, /8 MHz/],
])("%s is known by the speed at which it answers", async (_, speed, message) => {
  const { port } = await plugIn(OPTIBOOT);
  const probe = async (_path, baud) => ({ ok: baud === speed, firmware: "bigboard" });
  await expect(flash({ port, avrdude: avrdudeThat(0, ""), probe })).rejects.toThrow(message);
});

const hurried = { ...systemClock, after: (ms, run) => systemClock.after(ms / 100, run) };

test("flash and a running play never share the port", async () => {
  const { port } = await plugIn(OPTIBOOT);
  const visit = await openSerialPort(port);
  await expect(flash({ port, clock: hurried })).rejects.toThrow(/Nothing was written.*Bench tab/);

  const visitsMeanwhile = [];
  const flashed = flash({
    port,
    // The visit ends once the flasher is waiting for it.
    say: (line) => line.startsWith("Waiting for another") && void visit.close(),
    async confirm() {
      visitsMeanwhile.push(await openSerialPort(port));
      return true;
    },
    avrdude: avrdudeThat(0, ""),
    async probe() {
      visitsMeanwhile.push(await openSerialPort(port));
      return { ok: true, firmware: "bigboard" };
    },
  });
  await flashed;
  expect(visitsMeanwhile.map(({ cause }) => cause)).toEqual(["busy", "busy"]);
  const afterwards = await openSerialPort(port);
  expect(afterwards.path).toBe(port);
  await afterwards.close();
});

test("the Bench tab's Flash button takes the port from a running show, and the show then plays on the board", async () => {
  const board = await plugIn(OPTIBOOT);
  const listing = vi
    .spyOn(SerialPort, "list")
    .mockResolvedValue([{ path: board.port, vendorId: "2341", productId: "0043" }]);
  onTestFinished(() => listing.mockRestore());
  const parts = { words, clock: systemClock, random: seededRandom(1) };
  // Its first visit to the silent board is still going on.
  const impatient = { ...systemClock, after: (ms, run) => systemClock.after(ms === 5000 ? 200 : ms, run) };
  const rig = await openRig({ ...parts, clock: impatient, choice: "auto", rigFile: DEFAULT_RIG_FILE });
  const on = await stage({ ...parts, rig, prop: { rig, rigFilePath: "unused.toml" } });
  onTestFinished(() => on.show.close().then(rig.close));
  const flashView = () => on.show.hostView().workshop.flash;
  on.must({ type: "new-game", players: PLAYERS });
  on.must("bench-flash");
  expect([on.game().paused, on.send({ type: "bench-flash" }).error]).toEqual([
    "host",
    expect.stringContaining("already"),
  ]);
  await eventually(() => flashView().state !== "running");
  expect(flashView()).toMatchObject({ state: "done" });
  await eventually(() => rig.status().link === "connected");
  on.must("bench-close");
  expect([rig.status().firmware, flashView()]).toEqual(["bigboard", null]);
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
