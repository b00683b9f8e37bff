import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on, since wired buttons and phones give this computer no input. A browser offers the lock
 * on localhost alone, may refuse it on a low battery, and drops it whenever the page is hidden.
 */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const ask = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
