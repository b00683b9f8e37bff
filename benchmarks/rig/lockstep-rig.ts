import { setImmediate as nextTurn } from "node:timers/promises";
import type { Random } from "../../machines/rules/basics.ts";
import { boardRig } from "../../src/rig/board-rig.ts";
import { type EmulatedBoard, emulatedBoard } from "../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import type { Port } from "../../src/rig/ports/port.ts";
import type { Rig } from "../../src/rig/rig.ts";
import { DEFAULT_RIG_FILE } from "../../src/rig/rig-file.ts";
import type { Clock } from "../../src/system/clock.ts";
import { signal } from "../../src/system/signal.ts";
import { program as words } from "../../src/words/en/program.ts";

/** USB hands over what has arrived once a millisecond. */
const USB_FRAME_US = 1000;
const PATIENCE_US = 30e6;

function clockOf(board: EmulatedBoard): Clock {
  return {
    now: () => board.nowUs() / 1000,
    date: () => board.nowUs() / 1000,
    after(ms, run) {
      let cancelled = false;
      board.at(board.nowUs() + Math.max(0, ms) * 1000, () => cancelled || run());
      return () => {
        cancelled = true;
      };
    },
  };
}

/** The real host code, connected to our hex and living in the board's emulated time. RAM starts as `ramByte`. */
export async function lockstepRig(
  random: Random,
  ramByte: number,
): Promise<{ board: EmulatedBoard; rig: Rig }> {
  const board = emulatedBoard({ hex: bigboardHex() });
  const delivered = signal<Uint8Array>();
  const arrived: number[] = [];
  let listening = false;
  board.ram().fill(ramByte);
  board.onSerial((byte) => {
    if (arrived.push(byte) > 1) return;
    board.at(board.nowUs() + USB_FRAME_US, () => delivered.send(Uint8Array.from(arrived.splice(0))));
  });
  const port: Port = {
    path: "emulated",
    write: board.write,
    onBytes(listener) {
      listening = true;
      return delivered.listen(listener);
    },
    onGone: () => () => {},
    close: async () => {},
  };
  const source = {
    emulated: false,
    expected: null,
    candidates: async () => [port.path],
    open: async () => port,
  };
  const rig = boardRig({ words, clock: clockOf(board), random }, source, DEFAULT_RIG_FILE);
  while (rig.status().link !== "connected") {
    if (board.nowUs() > PATIENCE_US) throw new Error(rig.status().message);
    await nextTurn();
    if (listening) board.run(USB_FRAME_US);
  }
  return { board, rig };
}
