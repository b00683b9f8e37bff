/** A clock that moves only when a test tells it to. */
export function fakeClock(startDate = Date.UTC(2030, 0, 1, 9)) {
  let now = 0;
  let timers = [];
  const earliest = () => timers.reduce((a, b) => (a && a.due <= b.due ? a : b), undefined);
  const fire = (timer) => {
    timers = timers.filter((other) => other !== timer);
    now = Math.max(now, timer.due);
    timer.run();
  };
  return {
    now: () => now,
    date: () => startDate + now,
    after(ms, run) {
      const timer = { due: now + Math.max(0, ms), run };
      timers.push(timer);
      return () => {
        timers = timers.filter((other) => other !== timer);
      };
    },
    advance(ms) {
      const end = now + ms;
      for (let timer = earliest(); timer && timer.due <= end; timer = earliest()) fire(timer);
      now = end;
    },
    /** Runs timers in turn until `done`, and fails if that never comes. */
    runUntil(done, limit = 1_000_000) {
      for (let fired = 0; !done(); fired++) {
        const timer = earliest();
        if (!timer || fired > limit) throw new Error("the clock ran on, and the awaited moment never came");
        fire(timer);
      }
    },
  };
}
