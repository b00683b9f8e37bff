import type { Pin } from "../wire/pins.ts";
import { type Agenda, CYCLES_PER_US } from "./agenda.ts";

/** From the WS2812B's datasheet: a 0 is high for at most 550 ns, and 50 µs of low ends a frame. */
const LONGEST_ZERO_CYCLES = 0.55 * CYCLES_PER_US;
const LATCH_CYCLES = 50 * CYCLES_PER_US;
/** A longer pulse is no LED bit. */
const LONGEST_ONE_CYCLES = 5 * CYCLES_PER_US;
const BYTES_PER_LED = 3;

/** One burst of WS2812 data, decoded from a pin's pulses. */
export interface LedFrame {
  readonly pin: Pin;
  /** What the strip now shows, three bytes an LED in the wire's order. LEDs past a short burst keep theirs. */
  readonly bytes: Uint8Array;
  readonly bits: number;
  readonly startUs: number;
  /** When the LEDs took their new colours. */
  readonly litUs: number;
  readonly longestPauseUs: number;
}

/** A pin that has gone high or low and stayed so, as a lamp's does. */
export interface OutputChange {
  readonly pin: Pin;
  readonly high: boolean;
  readonly atUs: number;
}

export interface OutputListener {
  frame(frame: LedFrame): void;
  change(change: OutputChange): void;
}

/** Whatever hangs on one pin: it tells LED data from a steady level. Call the result at each edge. */
export function outputPin(
  pin: Pin,
  agenda: Agenda,
  listener: OutputListener,
): (cycle: number, high: boolean) => void {
  let shown = new Uint8Array(0);
  let burst: number[] = [];
  let [byte, bits, startCycle, edgeCycle, longestPause] = [0, 0, 0, 0, 0];
  let [high, toldHigh, settling] = [false, false, false];

  function latch(): void {
    const bytes = new Uint8Array(Math.max(shown.length, burst.length - (burst.length % BYTES_PER_LED)));
    bytes.set(shown);
    bytes.set(burst.slice(0, burst.length - (burst.length % BYTES_PER_LED)));
    shown = bytes;
    listener.frame({
      pin,
      bytes,
      bits,
      startUs: startCycle / CYCLES_PER_US,
      litUs: (edgeCycle + LATCH_CYCLES) / CYCLES_PER_US,
      longestPauseUs: longestPause / CYCLES_PER_US,
    });
    [burst, bits, longestPause] = [[], 0, 0];
  }

  function awaitStillness(): void {
    const since = edgeCycle;
    agenda.add(since + LATCH_CYCLES, () => {
      if (edgeCycle !== since) return awaitStillness();
      settling = false;
      if (bits > 0) latch();
      if (high !== toldHigh) listener.change({ pin, high, atUs: edgeCycle / CYCLES_PER_US });
      toldHigh = high;
    });
  }

  return (cycle, nowHigh) => {
    const span = cycle - edgeCycle;
    if (nowHigh) {
      if (bits === 0) startCycle = cycle;
      else longestPause = Math.max(longestPause, span);
    } else if (span <= LONGEST_ONE_CYCLES) {
      byte = ((byte << 1) & 0xff) | (span > LONGEST_ZERO_CYCLES ? 1 : 0);
      if (++bits % 8 === 0) burst.push(byte);
    }
    edgeCycle = cycle;
    high = nowHigh;
    if (!settling) awaitStillness();
    settling = true;
  };
}
