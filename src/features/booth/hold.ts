import type { ShowPort } from "../../engine/port.ts";
import type { Countdown } from "../../protocol/booth.ts";
import type { Holds } from "../../rig/holds.ts";
import type { Press } from "../../rig/rig.ts";

const HOLD_MS = 1000;
/** A tap can last this long. So nothing shows of a hold before it, and `--speed` leaves a hold twice as long. */
const TAP_MS = 250;
/** Two of the board's looks at its buttons. */
const LAST_CHANCE_MS = 200;

export interface Gestures {
  tapped(): void;
  /** The button is still down. */
  held(): void;
  /** After `held`: the button is up, or the step's time is all but over. */
  letGo(): void;
}

export interface Hold {
  /** Null while it may be a tap. */
  view(): Countdown | null;
  cancel(): void;
}

/** Tells a tap from a hold, for a wired button that has just gone down. */
export function watchHold(port: ShowPort, holds: Holds, { seat, at }: Press, gestures: Gestures): Hold {
  const totalMs = Math.max(2 * TAP_MS, HOLD_MS / port.speed);
  let longestMs = 0;
  const stopLooking = holds.onLook(() => {
    const [ms, wasHeld] = [holds.heldMs(seat), longestMs >= totalMs];
    const endsSoon = (port.game()?.deadline?.leftMs ?? Number.POSITIVE_INFINITY) < LAST_CHANCE_MS;
    if (ms === null || (wasHeld && endsSoon)) {
      cancel();
      gestures[wasHeld ? "letGo" : "tapped"]();
    } else if (!wasHeld) {
      longestMs = ms;
      if (ms >= totalMs) gestures.held();
    } else return;
    port.viewChanged("all");
  });
  function cancel(): void {
    stopLooking();
    longestMs = 0;
  }
  return { view: () => (longestMs < TAP_MS ? null : { endsAt: at + totalMs, totalMs }), cancel };
}
