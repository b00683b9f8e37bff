import type { Random } from "../../machines/rules/basics.ts";
import type { Cancel, Clock } from "../system/clock.ts";
import type { Words } from "../words/catalogues.ts";
import { type Buzz, countedBuzzes, ruleOn } from "./buzz-ruling.ts";
import type { BuzzRuling, BuzzWindow, Press, SpinRuling, SpinWindow } from "./rig.ts";

/** Longer than any lockout, and than any press is credited into the past. */
const REMEMBER_BUZZ_MS = 10_000;

export interface RigParts {
  readonly clock: Clock;
  readonly random: Random;
  readonly words: Words;
}

/** A window that has been opened, whoever rules on it. */
export interface OpenWindow {
  press(press: Press): void;
  cancel(): void;
}

/** Each seat's latest buzz, which is all that a lockout depends on. */
export function rememberBuzz(buzzes: readonly Buzz[], press: Press): readonly Buzz[] {
  if (press.button !== "buzzer") return buzzes;
  const kept = buzzes.filter((buzz) => buzz.at > press.at - REMEMBER_BUZZ_MS);
  if (kept.some((buzz) => buzz.seat === press.seat && buzz.at > press.at)) return kept;
  return [...kept.filter((buzz) => buzz.seat !== press.seat), press];
}

/** A buzz window that the host rules on by its own clock. */
export function hostBuzzWindow(
  { clock, random }: RigParts,
  window: BuzzWindow,
  earlier: readonly Buzz[],
  done: (ruling: BuzzRuling) => void,
  openedAt = clock.now(),
): OpenWindow {
  const buzzes = [...earlier];
  let open = true;
  let cancelTimer: Cancel = () => {};

  function awaitRuling(): void {
    const counted = countedBuzzes(buzzes, window, openedAt);
    const decidedAt = counted[0]?.at ?? openedAt + window.ms;
    cancelTimer();
    cancelTimer = clock.after(decidedAt + window.graceMs - clock.now(), () => {
      open = false;
      done(ruleOn(counted, random));
    });
  }

  awaitRuling();
  return {
    press(press) {
      if (!open || press.button !== "buzzer") return;
      buzzes.push(press);
      awaitRuling();
    },
    cancel() {
      open = false;
      cancelTimer();
    },
  };
}

/** The hop that is lit when a spin runs out of time. */
function lastHop(window: SpinWindow): number {
  return Math.max(0, Math.ceil(window.ms / window.hopMs) - 1);
}

function hopAt(window: SpinWindow, elapsedMs: number): number {
  return Math.min(lastHop(window), Math.floor(elapsedMs / window.hopMs));
}

/** Calls `hopped` as each hop of a spin comes due, until it is cancelled or the last hop is lit. */
function followHops(
  clock: Clock,
  window: SpinWindow,
  startedAt: () => number,
  hopped: (hop: number) => void,
  firstHop = 0,
): Cancel {
  let cancelTimer: Cancel;
  function awaitHop(due: number): void {
    cancelTimer = clock.after(startedAt() + due * window.hopMs - clock.now(), () => {
      const hop = Math.max(due, hopAt(window, clock.now() - startedAt()));
      if (hop < lastHop(window)) awaitHop(hop + 1);
      hopped(hop);
    });
  }
  awaitHop(firstHop);
  return () => cancelTimer();
}

/** A spin that the host runs and rules on by its own clock. */
export function hostSpinWindow(
  clock: Clock,
  window: SpinWindow,
  hopped: (hop: number) => void,
  done: (ruling: SpinRuling) => void,
  startedAt = clock.now(),
): OpenWindow {
  const cancelHops = followHops(clock, window, () => startedAt, hopped);
  let running = true;
  let cancelEnd = clock.after(startedAt + window.ms - clock.now(), () => {
    halt();
    done({ hop: lastHop(window), by: "time" });
  });

  function halt(): void {
    running = false;
    cancelHops();
    cancelEnd();
  }

  return {
    press({ seat, button, at }) {
      const elapsedMs = at - startedAt;
      if (!running || button !== "stop" || seat !== window.seat) return;
      if (elapsedMs < 0 || elapsedMs >= window.ms) return;
      halt();
      cancelEnd = clock.after(0, () => done({ hop: hopAt(window, elapsedMs), by: "button" }));
    },
    cancel: halt,
  };
}
