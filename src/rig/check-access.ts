import type { Cancel } from "../system/clock.ts";
import type { PinName } from "./pins.ts";
import type { Colour } from "./ring/colour.ts";

/** A pin that has settled at a new level. */
export interface PinChange {
  readonly pin: PinName;
  readonly high: boolean;
  /** From the first edge to the last. */
  readonly bounceMs: number;
}

/** The board with the game's scenes set aside, for checking a build. It lasts through a reconnection. */
export interface CheckAccess {
  /** By address on the data wire, up to 144 whatever the rig file says, in its colour order and under its cap. */
  paint(leds: readonly Colour[]): void;
  /** From seat 1 to seat 3. */
  lamps(on: readonly boolean[]): void;
  /** Whether each pin is high, for every pin but the ring's and the lamps', all pulled up. Empty until read. */
  levels(): Readonly<Record<PinName, boolean>>;
  onPin(listener: (change: PinChange) => void): Cancel;
  /** Gives the board back to the game. */
  close(): void;
}
