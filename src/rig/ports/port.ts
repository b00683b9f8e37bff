import type { Cancel } from "../../system/clock.ts";
import type { Fault } from "../faults.ts";
import { BAUD } from "../wire/messages.ts";

/** A start bit, eight data bits and a stop bit. */
export const BYTE_MS = 10_000 / BAUD;

/** An open serial line to something that may be a board. */
export interface Port {
  readonly path: string;
  write(bytes: Uint8Array): void;
  onBytes(listener: (bytes: Uint8Array) => void): Cancel;
  /** The device has gone, as when its cable is pulled. */
  onGone(listener: () => void): Cancel;
  /** An emulated board's own time in milliseconds, which falls behind the host's when the CPU is short. */
  readonly emulatedMs?: () => number;
  /** Sends what is waiting first, if that is quick. Never rejects. */
  close(): Promise<void>;
}

/** Where boards may be found. Neither method rejects. */
export interface PortSource {
  readonly emulated: boolean;
  /** The port that the user named, if they did. */
  readonly expected: string | null;
  /** The ports worth opening now, likeliest first. */
  candidates(): Promise<readonly string[]>;
  open(path: string): Promise<Port | Fault>;
  /** Adds what the port's USB ids say to a fault. */
  readonly explain?: (path: string, fault: Fault) => Fault;
}
