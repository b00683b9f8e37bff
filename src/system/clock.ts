export type Cancel = () => void;

/** The host's clock. It counts milliseconds of running time, so a change of date cannot move it. */
export interface Clock {
  now(): number;
  after(ms: number, run: () => void): Cancel;
  /** The date, in milliseconds since 1970. For records and finishing times, never for a player's time. */
  date(): number;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, Math.max(0, ms));
    return () => clearTimeout(timer);
  },
  date: () => Date.now(),
};
