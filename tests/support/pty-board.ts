import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { startLiveBoard } from "../../src/rig/emulator/live-board.ts";
import { DEFAULT_RIG_FILE } from "../../src/rig/rig-file.ts";
import { pinNumber } from "../../src/rig/wire/pins.ts";
import { brightestSquares } from "./emulated-rig.ts";

/** Waits for a condition in real time. The limit only ends a hung test. */
export function eventually(condition) {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 5 });
}

/** The shipped hex in real time, behind a pseudo-terminal at `path` that serialport opens like any port. */
export async function ptyBoard() {
  const folder = mkdtempSync(join(tmpdir(), "bigboard-pty-"));
  const path = join(folder, "ttyEMU");
  const board = await startLiveBoard({ hex: bigboardHex() });
  let socat = null;
  let shown = new Uint8Array(0);
  board.onFrame((frame) => {
    shown = frame.bytes;
  });

  async function plug() {
    socat = spawn("socat", [`PTY,link=${path},raw,echo=0`, "STDIO"], { stdio: ["pipe", "pipe", "ignore"] });
    await once(socat, "spawn");
    // The board goes on talking for a moment after its cable is pulled.
    socat.stdin.on("error", () => {});
    socat.stdout.pipe(board.connect(), { end: false }).pipe(socat.stdin);
    await eventually(() => existsSync(path));
  }

  async function unplug() {
    const pulled = socat;
    socat = null;
    if (pulled?.kill()) await once(pulled, "exit");
  }

  await plug();
  return {
    path,
    board,
    plug,
    unplug,
    brightest: () => brightestSquares(shown, DEFAULT_RIG_FILE.ring),
    tap(seat, button) {
      const pin = pinNumber(DEFAULT_RIG_FILE[button === "buzzer" ? "buzzers" : "stops"][seat - 1]);
      for (const closed of [true, false]) board.setSwitch(pin, closed, { bounce: true });
    },
    async stop() {
      await unplug();
      await board.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
