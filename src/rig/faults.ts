import type { FaultCause } from "../../machines/link/ports.ts";
import type { Phrase } from "../words/phrase.ts";
import type { OtherBoard } from "./ports/usb-ids.ts";

/** Why a port gave no usable board. The phrase names the cause and the remedy. */
export interface Fault {
  readonly cause: FaultCause;
  readonly phrase: Phrase;
}

export function isFault(outcome: object): outcome is Fault {
  return "cause" in outcome;
}

/** As serialport and avrdude report it. */
export const CH340_DRIVER_ERROR = /error code 31\b|set com-state/i;

/** Serialport gives no error codes, only each system's own wording. */
export function openFault(path: string, reason: string, platform = process.platform): Fault {
  // Windows answers "Access denied" for a port that another program holds.
  if (/busy|cannot lock|temporarily unavailable|access (is )?denied/i.test(reason)) {
    return { cause: "busy", phrase: ({ port }) => port.busy(path) };
  }
  if (/permission denied|not permitted/i.test(reason)) {
    return {
      cause: "denied",
      phrase: ({ port }) => port[platform === "linux" ? "deniedOnLinux" : "denied"](path),
    };
  }
  if (/no such (file|device)|not found|cannot find/i.test(reason)) {
    return { cause: "missing", phrase: ({ port }) => port.missing(path) };
  }
  if (CH340_DRIVER_ERROR.test(reason))
    return { cause: "failed", phrase: ({ port }) => port.ch340Driver(path) };
  const notSerial = /ioctl|is a directory/i.test(reason);
  return {
    cause: "failed",
    phrase: ({ port }) => port.failed(path, notSerial ? port.notSerial : reason.replace(/^Error:? /, "")),
  };
}

export function silentFault(path: string): Fault {
  return { cause: "silent", phrase: ({ port }) => port.silent(path) };
}

export function otherDeviceFault(path: string): Fault {
  return { cause: "other-device", phrase: ({ port }) => port.otherDevice(path) };
}

/** Firmata gives its sketch's file name, sometimes with the folder it was built in. */
export function otherFirmwareFault(path: string, name: string): Fault {
  const sketch = name.replace(/[^ -~]/g, "").replace(/^.*[\\/]|\.(ino|pde|cpp)$/g, "");
  return { cause: "other-firmware", phrase: ({ port }) => port.otherFirmware(path, sketch) };
}

export function otherVersionFault(path: string, theirs: number | null, ours: number): Fault {
  return { cause: "other-version", phrase: ({ port }) => port.otherVersion(path, theirs, ours) };
}

export function wiringFault(path: string, pin: string): Fault {
  return { cause: "wiring", phrase: ({ port }) => port.unfitPin(path, pin) };
}

export function tooLittleFault(path: string, firmware: "bigboard" | "node-pixel"): Fault {
  const which = firmware === "bigboard" ? "oldFirmware" : "stockHasNoExtras";
  return { cause: "wiring", phrase: ({ port }) => port[which](path) };
}

/** Flashing is no remedy for a board that cannot run our firmware. */
export function withBoardNamed(fault: Fault, path: string, board: OtherBoard | undefined): Fault {
  if (!board || !["silent", "other-device", "other-firmware"].includes(fault.cause)) return fault;
  return { ...fault, phrase: ({ port }) => port.otherBoard[board.runs](path, board.name) };
}

export function setAsideFault(fault: Fault): Fault {
  return { ...fault, phrase: (words) => words.port.setAside(fault.phrase(words)) };
}

export type Loss = "unplugged" | "reset" | "silent";
