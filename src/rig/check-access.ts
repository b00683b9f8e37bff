import type { Cancel } from "../system/clock.ts";
import { type Signal, signal } from "../system/signal.ts";
import type { Note } from "./extras/tunes.ts";
import type { LinkNews } from "./link/link.ts";
import type { PinName } from "./pins.ts";
import type { Colour } from "./ring/colour.ts";
import type { CheckPicture } from "./ring/display.ts";
import type { Effect } from "./wiring.ts";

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
  /** A line for each display. */
  digits(lines: readonly string[]): void;
  play(notes: readonly Note[]): void;
  fire(effect: Effect): void;
  /** Whether each pin is high, for every pin but the ring's and the lamps', all pulled up. Empty until read. */
  levels(): Readonly<Record<PinName, boolean>>;
  onPin(listener: (change: PinChange) => void): Cancel;
  /** Gives the board back to the game. */
  close(): void;
}

type Shown = CheckPicture & { readonly lines: readonly string[] };

export interface Checks extends Pick<LinkNews, "levels" | "pinChanged"> {
  /** Closes the check before it. */
  open(): CheckAccess;
  isOpen(): boolean;
}

/** One check at a time. `show` gets null when it closes, and `changed` is called as it opens and closes. */
export function checks(
  show: (picture: Shown | null) => void,
  tryOut: Pick<CheckAccess, "play" | "fire">,
  changed: () => void,
): Checks {
  let check: { levels: Record<PinName, boolean>; readonly changes: Signal<PinChange> } | null = null;

  function open(): CheckAccess {
    const mine = { levels: {}, changes: signal<PinChange>() };
    let picture: Shown = { leds: [], lamps: [], lines: [] };
    const draw = (change: Partial<Shown>) => {
      picture = { ...picture, ...change };
      if (check === mine) show(picture);
    };
    check = mine;
    draw({});
    changed();
    return {
      paint: (leds) => draw({ leds }),
      lamps: (lamps) => draw({ lamps }),
      digits: (lines) => draw({ lines }),
      ...tryOut,
      levels: () => mine.levels,
      onPin: mine.changes.listen,
      close() {
        if (check !== mine) return;
        check = null;
        show(null);
        changed();
      },
    };
  }

  return {
    open,
    isOpen: () => check !== null,
    levels(levels) {
      if (check) check.levels = { ...levels };
    },
    pinChanged(change) {
      if (!check) return;
      check.levels = { ...check.levels, [change.pin]: change.high };
      check.changes.send(change);
    },
  };
}
