import { BYTE_MS } from "../ports/port.ts";
import { usAfter, usBetween } from "../wire/board-time.ts";

/** An Uno's ceramic resonator is within 0.5%. */
const DRIFT = 0.005;
const PING_MS = 8 * BYTE_MS;
const STATUS_MS = 24 * BYTE_MS;

/** The board's clock set against the host's, so that wired presses and phones can be compared. */
export interface BoardClock {
  /** A ping went out at `sentAt`, found the board's clock at `boardUs`, and was answered at `heardAt`. */
  compare(sentAt: number, boardUs: number, heardAt: number): void;
  hostMs(boardUs: number): number;
  boardUs(hostMs: number): number;
}

/**
 * Keeps the one reading that is least in doubt. Doubt is half the round trip, and grows with age as fast as the
 * clocks can drift, so the reading is always fresh enough for the drift not to matter.
 */
export function boardClock(): BoardClock {
  let best = { hostMs: 0, boardUs: 0, doubtMs: Number.POSITIVE_INFINITY };
  const hostMs = (boardUs: number) => best.hostMs + usBetween(best.boardUs, boardUs) / 1000;
  return {
    compare(sentAt, boardUs, heardAt) {
      const earliest = sentAt + PING_MS;
      const latest = heardAt - STATUS_MS;
      const reading = { hostMs: (earliest + latest) / 2, boardUs, doubtMs: Math.abs(latest - earliest) / 2 };
      const agedDoubtMs = best.doubtMs + (reading.hostMs - best.hostMs) * DRIFT;
      // An emulator that is short of CPU drifts further than any chip.
      const disproved = Math.abs(hostMs(boardUs) - reading.hostMs) > agedDoubtMs + reading.doubtMs;
      if (reading.doubtMs <= agedDoubtMs || disproved) best = reading;
    },
    hostMs,
    boardUs: (ms) => usAfter(best.boardUs, (ms - best.hostMs) * 1000),
  };
}
