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

/** For a wait that every connection has. Its end moves by up to a sixteenth, so that many share one waking of the process. */
export function afterAbout(clock: Clock, ms: number, run: () => void): Cancel {
  const [now, slot] = [clock.now(), ms / 8];
  return clock.after(slot > 0 ? Math.round((now + ms) / slot) * slot - now : 0, run);
}
