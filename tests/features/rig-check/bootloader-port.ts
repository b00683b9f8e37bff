import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { emulatedBoard } from "../../../src/rig/emulator/board.ts";

const DEBIAN = "/usr/share/arduino/hardware/arduino/avr/bootloaders";

/** Debian's ready-made Optiboot is 532 bytes, and runs off the end of the flash. This is its source, built for a boot section of 1 KB. */
export function optiboot(folder) {
  const [elf, file] = [join(folder, "optiboot.elf"), join(folder, "optiboot.hex")];
  const flags = `-Os -fno-inline-small-functions -fno-split-wide-types -mmcu=atmega328p -nostartfiles -nostdlib
    -DF_CPU=16000000L -DLED_START_FLASHES=3 -DBAUD_RATE=115200
    -Wl,--section-start=.text=0x7c00,--section-start=.version=0x7ffe,--relax,--gc-sections`;
  execFileSync("avr-gcc", [...flags.split(/\s+/), "-o", elf, `${DEBIAN}/optiboot/optiboot.c`]);
  execFileSync("avr-objcopy", ["-j", ".text", "-j", ".version", "-O", "ihex", elf, file]);
  return { file, bootAddress: 0x7c00 };
}

export const OLD_NANO = { file: `${DEBIAN}/atmega/ATmegaBOOT_168_atmega328.hex`, bootAddress: 0x7800 };

const GET_SYNC = "0 ";
const LEAVE = "Q ";
const READ_SIGNATURE = "u ";
const ATMEGA328P = [0x1e, 0x95, 0x0f];
const OK = 0x10;
const BLINKING_US = 450_000;
const QUIET_US = 30_000;

/**
 * An emulated board with a real bootloader, behind a pseudo-terminal at `path`. A pseudo-terminal has no DTR
 * line, so avrdude's first word stands for the reset. While avrdude talks, emulated time waits for it, so
 * that a busy computer cannot run out the bootloader's timer.
 */
export async function bootloaderPort(path, { file, bootAddress, signature = ATMEGA328P }) {
  const board = emulatedBoard({ hex: readFileSync(file, "utf8"), bootAddress });
  const socat = spawn("socat", [`PTY,link=${path},raw,echo=0`, "STDIO"]);
  const speeds = [];
  let heard = [];
  let syncs = 0;
  let inBootloader = false;
  let written = false;
  let sketch = null;
  let heardUs = 0;
  board.onSerial((byte) => {
    heard.push(byte);
    heardUs = board.nowUs();
  });

  function flush() {
    if (heard.length > 0) socat.stdin.write(Buffer.from(heard));
    heard = [];
  }

  function converse(bytes) {
    board.write(bytes);
    board.runUntil(() => heard.length > 0, QUIET_US + bytes.length * 200);
    const finished = () => board.nowUs() - heardUs > (heard.at(-1) === OK ? 400 : QUIET_US);
    board.runUntil(finished, 10 * QUIET_US);
  }

  function sync(bytes) {
    const speed = Number(execFileSync("stty", ["-F", path, "speed"], { encoding: "utf8" }));
    if (speed !== speeds.at(-1) || !inBootloader) {
      inBootloader = true;
      speeds.push(speed);
      syncs = 0;
      board.setBaud(speed);
      board.reset();
      board.run(BLINKING_US);
    }
    // avrdude throws away the answers to its first two, if they come in time. These never come.
    syncs += bytes.length / GET_SYNC.length;
    if (syncs <= 2) return;
    converse(Buffer.from(GET_SYNC));
    // Noise, as from a line at the wrong speed, spares the test avrdude's five-second wait.
    if (heard.length === 0) heard.push(0xfe);
  }

  socat.stdout.on("data", (bytes) => {
    const text = bytes.toString("latin1");
    if (sketch) return board.write(bytes);
    if (text.replaceAll(GET_SYNC, "") === "") sync(bytes);
    else if (inBootloader) converse(bytes);
    if (text === READ_SIGNATURE) heard.splice(1, 3, ...signature);
    written ||= text.length > 100;
    flush();
    if (text !== LEAVE) return;
    inBootloader = false;
    if (!written) return;
    board.setBaud(57_600);
    board.runUntil(() => heard.length > 0, 5_000_000);
    sketch = setInterval(() => {
      board.run(50_000);
      flush();
    }, 10);
  });
  await vi.waitUntil(() => existsSync(path), { timeout: 60_000 });

  return {
    flash: board.flash,
    speeds,
    close() {
      clearInterval(sketch);
      socat.kill();
    },
  };
}
