import type { Seat } from "../../machines/rules/basics.ts";
import type { Cancel, Clock } from "../system/clock.ts";
import { signal } from "../system/signal.ts";
import type { SeatButton } from "./link/link.ts";
import type { Press } from "./rig.ts";

/** How long wired buttons stay down. It goes by what the board has seen, so a dead line never makes a hold. */
export interface Holds {
  /** From the seat's last press until the board last saw it down. Null once it is up. */
  heldMs(seat: Seat): number | null;
  /** The board has looked again at a button that was down, as it does ten times a second. */
  onLook(listener: () => void): Cancel;
}

export interface HoldWatch extends Holds {
  pressed(press: Press): void;
  down(buttons: readonly SeatButton[]): void;
  /** The board is gone, which lets go of nothing. */
  forget(): void;
}

export function holdWatch(clock: Clock): HoldWatch {
  const held = new Map<Seat, { readonly since: number; readonly ms: number }>();
  const looked = signal();
  return {
    heldMs: (seat) => held.get(seat)?.ms ?? null,
    onLook: looked.listen,
    pressed: ({ seat, at }) => void held.set(seat, { since: at, ms: 0 }),
    down(buttons) {
      if (held.size === 0) return;
      for (const [seat, { since }] of held) {
        if (buttons.some((button) => button.seat === seat))
          held.set(seat, { since, ms: clock.now() - since });
        else held.delete(seat);
      }
      looked.send();
    },
    forget: () => held.clear(),
  };
}
