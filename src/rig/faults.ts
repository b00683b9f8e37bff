import type { FaultCause } from "../../machines/link/ports.ts";
import { portWords } from "../words/en.ts";

/** Why a port gave no usable board. The message names the cause and the remedy. */
export interface Fault {
  readonly cause: FaultCause;
  readonly message: string;
}

export function isFault(outcome: object): outcome is Fault {
  return "cause" in outcome;
}

/** Serialport gives no error codes, only each system's own wording. */
export function openFault(path: string, reason: string, platform = process.platform): Fault {
  // Windows answers "Access denied" for a port that another program holds.
  if (/busy|cannot lock|temporarily unavailable|access (is )?denied/i.test(reason)) {
    return { cause: "busy", message: portWords.busy(path) };
  }
  if (/permission denied|not permitted/i.test(reason)) {
    return { cause: "denied", message: portWords[platform === "linux" ? "deniedOnLinux" : "denied"](path) };
  }
  if (/no such (file|device)|not found|cannot find/i.test(reason)) {
    return { cause: "missing", message: portWords.missing(path) };
  }
  const cause = /ioctl|is a directory/i.test(reason) ? portWords.notSerial : reason.replace(/^Error:? /, "");
  return { cause: "failed", message: portWords.failed(path, cause) };
}

export function silentFault(path: string): Fault {
  return { cause: "silent", message: portWords.silent(path) };
}

export function otherDeviceFault(path: string): Fault {
  return { cause: "other-device", message: portWords.otherDevice(path) };
}

/** Firmata gives its sketch's file name, sometimes with the folder it was built in. */
export function otherFirmwareFault(path: string, name: string): Fault {
  const sketch = name.replace(/[^ -~]/g, "").replace(/^.*[\\/]|\.(ino|pde|cpp)$/g, "");
  return { cause: "other-firmware", message: portWords.otherFirmware(path, sketch) };
}

export function otherVersionFault(path: string, theirs: number | null, ours: number): Fault {
  return { cause: "other-version", message: portWords.otherVersion(path, theirs, ours) };
}

export function wiringFault(path: string, pin: string): Fault {
  return { cause: "wiring", message: portWords.unfitPin(path, pin) };
}

export function setAsideFault(fault: Fault): Fault {
  return { ...fault, message: portWords.setAside(fault.message) };
}

export type Loss = "unplugged" | "reset" | "silent";
