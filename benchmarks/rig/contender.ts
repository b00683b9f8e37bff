import type { Seat } from "../../machines/rules/basics.ts";
import type { EmulatedBoard } from "../../src/rig/emulator/board.ts";
import type { Build, Landing } from "./prop.ts";

export const HOP_US = 150_000;

/** A firmware with the best host that it allows, as the trials see it. The host takes no time to think. */
export interface Contender {
  readonly board: EmulatedBoard;
  readonly build: Build;
  /** Starts listening for a buzz, once every button has settled. */
  openBuzzers(): void;
  /** Gives the board whatever other work it has, to fall within the next millisecond. */
  keepBusy?(): void;
  /** Puts a command on the line that makes the board write its LEDs. */
  requestWrite(): void;
  /** Runs until the host knows who buzzed, then closes the buzzers. */
  buzzRuling(): { readonly seat: Seat; readonly tie: boolean };
  /** How many presses the host has heard of since it last asked. */
  takePresses(): number;
  /** Has the light hopping. Returns the span from now, in µs, in which a stop falls at any phase of a hop alike. */
  spin(seat: Seat): number;
  /** Runs until the host knows where that seat stopped. */
  stopRuling(): Landing;
}

export interface Setting {
  readonly leds: number;
  /** On the link, each way. */
  readonly delayUs: number;
  /** Three seats unless given. */
  readonly build?: Build;
}
