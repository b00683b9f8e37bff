import { useEffect, useMemo, useState } from "preact/hooks";
import type { DeadlineView } from "../../protocol/game-view.ts";

export interface Countdown {
  /** Rounded up, so 0 only once the time has run out. */
  readonly seconds: number;
  readonly leftMs: number;
  readonly totalMs: number;
}

/** Counts down from the moment that the view arrived, and draws again on each whole second. */
export function useCountdown(deadline: DeadlineView | null, gamePaused: boolean): Countdown | null {
  const paused = gamePaused || deadline?.stands === true;
  const arrivedAt = useMemo(() => performance.now(), [deadline, paused]);
  const [, redraw] = useState(0);
  const elapsedMs = paused ? 0 : performance.now() - arrivedAt;
  const leftMs = deadline ? Math.max(0, deadline.leftMs - elapsedMs) : 0;
  useEffect(() => {
    if (paused || leftMs === 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  }, [leftMs, paused]);
  return deadline && { seconds: Math.ceil(leftMs / 1000), leftMs, totalMs: deadline.totalMs };
}
