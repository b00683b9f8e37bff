import type { Seat, Square } from "../../machines/rules/basics.ts";
import { DEALT_HOPS } from "../../machines/rules/light.ts";
import type { Reward } from "../../machines/rules/position.ts";
import type { Countdown, Joining } from "../protocol/booth.ts";
import type { Cue } from "../protocol/cues.ts";
import type { Button, RigStatus } from "../protocol/rig-status.ts";
import type { Cancel } from "../system/clock.ts";
import type { Tint } from "./ring/tint.ts";

/** A press on the host's clock. */
export interface Press {
  readonly seat: Seat;
  readonly button: Button;
  readonly at: number;
}

export interface BuzzWindow {
  /** The seats that may buzz. */
  readonly seats: readonly Seat[];
  readonly ms: number;
  /** A seat that pressed less than this long before the opening is deaf until this long after that press. */
  readonly lockoutMs: number;
  /** How long a ruling waits for a press that is still on the network. 0 when no phone is seated. */
  readonly graceMs: number;
}

export interface BuzzRuling {
  /** Null when the time ran out. */
  readonly seat: Seat | null;
  /** The next seat to press and how far behind it was, when that was close. */
  readonly runnerUp: { readonly seat: Seat; readonly marginUs: number } | null;
  /** The presses could not be told apart, so the winner was drawn. */
  readonly tie: boolean;
}

/** The most hops in a schedule. A spin that outlasts its schedule goes round it again. */
export const MAX_SCHEDULE_HOPS = DEALT_HOPS;

/** The faces of a spin, which change together. */
export interface SpinFaces {
  /** About a second's worth. Hop `n` shows set `floor((n % schedule.length) / hopsPerSet)`. */
  readonly hopsPerSet: number;
  /** For each set, the squares that show a Whammy. */
  readonly whammies: readonly (readonly Square[])[];
  /** False keeps them off the ring unless the rig file asks for them. */
  readonly wanted?: boolean;
}

export interface SpinWindow {
  /** The only seat whose stop button counts. */
  readonly seat: Seat;
  /** Hop `n` lights `schedule[n % schedule.length]`. */
  readonly schedule: readonly Square[];
  readonly hopMs: number;
  /** The spin stops itself after this long. */
  readonly ms: number;
  readonly faces?: SpinFaces;
}

export interface SpinRuling {
  /** The hop that was lit, counted from 0 at the start of the spin. */
  readonly hop: number;
  readonly by: "button" | "time";
}

/** What the ring and the podium lamps show while no spin runs. */
export type Scene =
  | { readonly kind: "dark" | "paused" }
  | { readonly kind: "attract" | "waiting"; readonly tint?: Tint }
  | {
      readonly kind: "countdown";
      readonly endsAt: number;
      readonly totalMs: number;
      readonly seat: Seat | null;
    }
  /** Press to join. With no `time`, nobody has yet. */
  | ({ readonly kind: "joining"; readonly tint?: Tint } & Joining)
  /** `receiver` is the opponent to whom a pass would go just now, of several. */
  | { readonly kind: "seat"; readonly seat: Seat; readonly receiver?: Seat }
  /** A held button is about to pass, or with no `receiver` to end the game or to ask for one. */
  | ({ readonly kind: "hold"; readonly seat: Seat; readonly receiver: Seat | null } & Countdown)
  /** Spins have been passed, and then it is the turn of `seat`. */
  | { readonly kind: "pass"; readonly seat: Seat; readonly passer: Seat; readonly receiver: Seat }
  | {
      readonly kind: "choice";
      readonly seat: Seat;
      readonly from: Square;
      readonly squares: readonly Square[];
      /** The one that a press would take. */
      readonly lit?: Square;
    }
  | { readonly kind: "reward"; readonly seat: Seat; readonly square: Square; readonly reward: Reward }
  /** `from` is where the light stopped, if a move took it on. */
  | {
      readonly kind: "square" | "whammy";
      readonly seat: Seat;
      readonly square: Square;
      readonly from?: Square;
    }
  | { readonly kind: "winner"; readonly seats: readonly Seat[] };

/**
 * The buttons and the light, with or without an Arduino. One window is open at a time, and opening another
 * cancels it. `done` is called at most once, never before the opening call returns and never after a cancel.
 * While the board is lost, the host arbitrates, so every method keeps working.
 */
export interface Rig {
  status(): RigStatus;
  onStatus(listener: (status: RigStatus) => void): Cancel;
  /** Every wired press, in a window or not, once it is confirmed. */
  onPress(listener: (press: Press) => void): Cancel;
  /** A press from a key, a phone, a chat line or a computer player. `at` may lie in the past. */
  press(press: Press): void;
  openBuzzers(window: BuzzWindow, done: (ruling: BuzzRuling) => void): Cancel;
  /** `hopped` follows the light for the screens: it is called as each hop is lit, and may skip hops. */
  spin(window: SpinWindow, hopped: (hop: number) => void, done: (ruling: SpinRuling) => void): Cancel;
  /** The scene stays until the next one. A spin covers it, and its stopped square stays lit until the next. */
  show(scene: Scene, calm: boolean): void;
  /** A line of eight digits for each seat's display, from seat 1. A full stop takes no digit of its own. */
  showDigits(lines: readonly string[]): void;
  /** Sounds the piezo, and fires the rig file's effects. */
  cue(cue: Cue): void;
  /** Darkens the ring and lets go of the port. */
  close(): Promise<void>;
}

/** A johnny-five `Board`, to give as `board` to a `Led`, `Relay`, `Pin` or `Button`. */
export interface SpareBoard {
  pinMode(pin: number, mode: number): void;
  digitalWrite(pin: number, level: number): void;
  analogWrite(pin: number, duty: number): void;
  digitalRead(pin: number, listener: (level: number) => void): void;
}
