import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { Words } from "../../words/catalogues.ts";
import { bigboardHex } from "../emulator/hex-files.ts";
import { type LiveBoard, startLiveBoard } from "../emulator/live-board.ts";
import { UNO_FREE_PINS } from "../pins.ts";
import { pinNumber } from "../wire/pins.ts";
import type { RigFile } from "../wiring.ts";
import type { Port, PortSource } from "./port.ts";

/** An emulated Uno with the shipped firmware, and buttons wired as the rig file had them at the start. */
export interface EmulatedProp {
  readonly board: LiveBoard;
  /** How many seats have buttons. */
  readonly seats: number;
  /** Presses a button and lets it go, with contact bounce. */
  tap(seat: Seat, button: Button): void;
}

function connect(path: string, board: LiveBoard): Port {
  const stream = board.connect();
  // A failed stream closes too, and that is the news that counts.
  stream.on("error", () => {});
  return {
    path,
    write: (bytes) => void (stream.destroyed || stream.write(bytes)),
    onBytes(listener) {
      stream.on("data", listener);
      return () => void stream.off("data", listener);
    },
    onGone(listener) {
      stream.on("close", listener);
      return () => void stream.off("close", listener);
    },
    emulatedMs: board.emulatedMs,
    close: async () => void stream.destroy(),
  };
}

export async function startEmulatedProp(
  words: Words,
  rigFile: RigFile,
): Promise<{ prop: EmulatedProp; source: PortSource }> {
  const path = words.port.emulator;
  const board = await startLiveBoard({ hex: bigboardHex(), parts: rigFile });
  const move = (pin: string, down: boolean, bounce: boolean) => {
    const closed = down !== rigFile.normallyClosed.includes(pin);
    if (UNO_FREE_PINS.includes(pin)) board.setSwitch(pinNumber(pin), closed, { bounce });
  };
  for (const pin of rigFile.normallyClosed) move(pin, false, false);
  return {
    prop: {
      board,
      seats: rigFile.buzzers.length,
      tap(seat, button) {
        const pin = at(button === "buzzer" ? rigFile.buzzers : rigFile.stops, seat - 1);
        move(pin, true, true);
        move(pin, false, true);
      },
    },
    source: {
      emulated: true,
      expected: path,
      candidates: async () => [path],
      open: async () => connect(path, board),
    },
  };
}
