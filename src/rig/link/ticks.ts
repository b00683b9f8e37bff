import type { Cancel, Clock } from "../../system/clock.ts";
import type { Port } from "../ports/port.ts";

const TICK_MS = 100;
/** Leaves the console time to say so within two seconds. */
const SILENT_MS = 1400;

/**
 * Ticks with the time that the board has had to answer in since the last tick. Time in which the host was
 * blocked, or an emulator got no CPU, is left out: neither says anything about the board.
 */
export function boardTicks(clock: Clock, port: Port, tick: (elapsedMs: number) => void): Cancel {
  const boardMs = port.emulatedMs ?? clock.now;
  let last = boardMs();
  let cancel = clock.after(TICK_MS, function fire() {
    const now = boardMs();
    const elapsedMs = Math.min(Math.max(0, now - last), 1.5 * TICK_MS);
    last = now;
    cancel = clock.after(TICK_MS, fire);
    tick(elapsedMs);
  });
  return () => cancel();
}

export interface Heartbeat {
  /** The board has answered, so the line works both ways. */
  answered(): void;
  stop(): void;
}

export function heartbeat(clock: Clock, port: Port, beat: () => void, silent: () => void): Heartbeat {
  let quietMs = 0;
  const stop = boardTicks(clock, port, (elapsedMs) => {
    quietMs += elapsedMs;
    if (quietMs >= SILENT_MS) silent();
    else if (elapsedMs > 0) beat();
  });
  return {
    answered() {
      quietMs = 0;
    },
    stop,
  };
}
