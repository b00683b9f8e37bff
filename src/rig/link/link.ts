import type { Seat } from "../../../machines/rules/basics.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { Buzz } from "../buzz-ruling.ts";
import type { PinChange } from "../check-access.ts";
import type { Note } from "../extras/tunes.ts";
import type { Fault, Loss } from "../faults.ts";
import type { OpenWindow } from "../host-windows.ts";
import type { PinName } from "../pins.ts";
import type { BuzzRuling, BuzzWindow, Press, SpinFaces, SpinRuling, SpinWindow } from "../rig.ts";
import type { Colour } from "../ring/colour.ts";
import type { HopColours } from "../ring/hops.ts";
import type { Pin } from "../wire/pins.ts";
import type { Effect, RigFile } from "../wiring.ts";

export interface SeatButton {
  readonly seat: Seat;
  readonly button: Button;
}

export interface Setup {
  readonly rigFile: RigFile;
  /** Report every free pin instead of presses, for the check. */
  readonly watching: boolean;
}

/** What the board should show. A newer frame replaces one that has not been sent yet. */
export interface Frame {
  /** Each LED's colour as it goes on the wire. */
  readonly leds: readonly Colour[];
  readonly lamps: readonly boolean[];
  readonly onShown?: () => void;
}

export interface LinkNews {
  /** The board has taken a setup, and wants a frame. */
  ready(): void;
  /** A button that serves as both is reported as a buzzer. */
  pressed(press: Press): void;
  /** The buttons that are down, several times a second. */
  down(buttons: readonly SeatButton[]): void;
  levels(levels: Readonly<Record<PinName, boolean>>): void;
  pinChanged(change: PinChange): void;
  /** The pins that are low, several times a second. */
  lowPins(pins: readonly Pin[]): void;
  /** The board was asked for something that its firmware lacks, and goes on without it. */
  fellShort(): void;
  /** The board is there, but gave up on a host that was quiet for too long. It needs its setup again. */
  forgot(): void;
  /** The board was still holding the stop of the spin that the last link lost. */
  lateStop(hop: number): void;
  lost(loss: Loss): void;
}

/** How a spin looks, with its colours as they go on the wire. */
export interface SpinLook {
  readonly colours: HopColours;
  readonly faces: SpinFaces | null;
}

/** Firmware that times presses itself. `refused` is called when the board will not take the window. */
export interface Referee {
  openBuzzers(
    id: number,
    window: BuzzWindow,
    earlier: readonly Buzz[],
    calls: { done(ruling: BuzzRuling): void; refused(): void },
  ): OpenWindow;
  spin(
    id: number,
    window: SpinWindow,
    look: SpinLook,
    calls: { hopped(hop: number): void; done(ruling: SpinRuling): void; refused(): void },
  ): OpenWindow;
}

/** A spare pin's mode, as Firmata numbers them, and its level or its duty from 0 to 255. */
export interface SpareState {
  readonly mode: number;
  readonly value: number;
}

/** The parts beyond the ring, the buttons and the lamps. Those that the rig file lacks do nothing. */
export interface LinkExtras {
  showDigits(lines: readonly string[]): void;
  play(notes: readonly Note[]): void;
  fire(effect: Effect): void;
  setSpare(pin: Pin, state: SpareState): void;
}

/** One board, from its handshake until it is lost or let go. */
export interface Link {
  readonly firmware: "bigboard" | "node-pixel";
  readonly referee: Referee | null;
  /** Why this board cannot serve the rig file, if it cannot. */
  misfit(rigFile: RigFile): Fault | null;
  /** Null for firmware that has none. They last until the next setup. */
  extras(): LinkExtras | null;
  /** Drops any window. Nothing else may be called until the news is `ready`. */
  setUp(setup: Setup): void;
  show(frame: Frame): void;
  roundTripMs(): number | null;
  /** Stops listening. A farewell darkens the ring and the lamps, and makes the board forget its window. */
  end(farewell: boolean): void;
}

export function wiredButtons({ buzzers, stops }: RigFile): (SeatButton & { readonly pin: PinName })[] {
  return [
    ...buzzers.map((pin, index) => ({ seat: index + 1, button: "buzzer" as const, pin })),
    ...stops.map((pin, index) => ({ seat: index + 1, button: "stop" as const, pin })),
  ].filter(({ seat, button, pin }) => button === "buzzer" || pin !== buzzers[seat - 1]);
}
