import type { Pin } from "../wire/pins.ts";
import type { BoardOptions } from "./board.ts";
import type { DisplayModule } from "./max7219.ts";
import type { LedFrame, OutputChange } from "./output-pin.ts";
import type { Tone } from "./piezo.ts";

export interface WorkerStart extends BoardOptions {
  /** The worker keeps the emulated time here, in microseconds. */
  readonly emulatedUs: BigInt64Array;
}

export type Stimulus =
  | { readonly kind: "serial"; readonly bytes: Uint8Array }
  | { readonly kind: "switch"; readonly pin: Pin; readonly closed: boolean; readonly bounce: boolean }
  | { readonly kind: "reset" };

/** Stamped by its sender, so that a worker that was kept waiting still plays it at the right moment. */
export interface StampedStimulus {
  readonly stimulus: Stimulus;
  readonly realUs: number;
}

/** What the board did in one stretch of running. The first message, with nothing in it, says that it runs. */
export interface Happenings {
  readonly serial: number[];
  readonly frames: LedFrame[];
  readonly outputs: OutputChange[];
  readonly tones: Tone[];
  readonly digits: DisplayModule[][];
}

/** A clock that all threads share. */
export function realUs(): number {
  return Number(process.hrtime.bigint() / 1000n);
}
