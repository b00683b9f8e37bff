import { useEffect, useState } from "preact/hooks";

/**
 * Counts up every `ms` while `running`. What moves all day moves in steps like these: with no graphics card,
 * one smooth animation has the screen drawn sixty times a second. Beats of one length fall together.
 */
export function useBeat(ms: number, running = true): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setBeat(beat + 1), ms - (performance.now() % ms) + 1);
    return () => clearTimeout(timer);
  }, [ms, running, beat]);
  return beat;
}
