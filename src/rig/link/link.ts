import type { Seat } from "../../../machines/rules/basics.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { Buzz } from "../buzz-ruling.ts";
import type { PinChange } from "../check-access.ts";
import type { Loss } from "../faults.ts";
import type { OpenWindow } from "../host-windows.ts";
import type { PinName } from "../pins.ts";
import type { BuzzRuling, BuzzWindow, Press, SpinRuling, SpinWindow } from "../rig.ts";
import type { Colour } from "../ring/colour.ts";
import type { RigFile } from "../wiring.ts";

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
  /** The board is there, but gave up on a host that was quiet for too long. It needs its setup again. */
  forgot(): void;
  /** The board was still holding the stop of the spin that the last link lost. */
  lateStop(hop: number): void;
  lost(loss: Loss): void;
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
    light: Colour,
    calls: { hopped(hop: number): void; done(ruling: SpinRuling): void; refused(): void },
  ): OpenWindow;
}

/** One board, from its handshake until it is lost or let go. */
export interface Link {
  readonly firmware: "bigboard" | "node-pixel";
  readonly referee: Referee | null;
  /** A pin in the rig file that this board cannot use, if there is one. */
  unfitPin(rigFile: RigFile): PinName | undefined;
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
