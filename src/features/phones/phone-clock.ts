/** The furthest into the past that a phone's buzz is dated, and so the longest that a ruling waits. */
export const MAX_CREDIT_MS = 250;

/** About half a minute's worth, in which two crystals drift apart by 3 ms at most. */
const KEPT_TRIPS = 16;
/** Browsers round their clocks, some to whole milliseconds. */
const CLOCK_GRAIN_MS = 1;

/** A ping: sent and answered on the host's clock, and read by the phone on its own in between. */
export interface Trip {
  readonly sentAt: number;
  readonly phoneAt: number;
  readonly answeredAt: number;
}

/** What round trips tell of one phone's clock. */
export class PhoneClock {
  /** Newest first. */
  #trips: Trip[] = [];

  add(trip: Trip): void {
    this.#trips = [trip, ...this.#trips].slice(0, KEPT_TRIPS);
  }

  /** The median. */
  roundTripMs(): number | null {
    const times = this.#trips.map((trip) => trip.answeredAt - trip.sentAt).sort((a, b) => a - b);
    return times[Math.floor(times.length / 2)] ?? null;
  }

  /** When a press that arrives `now` was made, on the host's clock. It is never later than `now`. */
  pressedAt(phoneAt: number, now: number): number {
    if (this.#trips.length === 0) return now;
    return Math.min(now, Math.max(now - MAX_CREDIT_MS, phoneAt - this.#aheadMs()));
  }

  /**
   * Each trip bounds how far the phone's clock is ahead, and the estimate is the middle of what they all
   * allow. A trip that contradicts newer ones is from before the phone slept or was set, and ends the search.
   */
  #aheadMs(): number {
    let [least, most] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (const { sentAt, phoneAt, answeredAt } of this.#trips) {
      const low = Math.max(least, phoneAt - answeredAt);
      const high = Math.min(most, phoneAt - sentAt);
      if (low > high + CLOCK_GRAIN_MS) break;
      [least, most] = [low, high];
    }
    return least / 2 + most / 2;
  }
}
