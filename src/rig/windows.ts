import type { Cancel } from "../system/clock.ts";
import { type Buzz, countedBuzzes } from "./buzz-ruling.ts";
import {
  hostBuzzWindow,
  hostSpinWindow,
  type OpenWindow,
  type RigParts,
  rememberBuzz,
} from "./host-windows.ts";
import type { Referee, SpinLook } from "./link/link.ts";
import type { Press, Rig, SpinWindow } from "./rig.ts";
import { MAX_WINDOW_ID } from "./wire/messages.ts";

/** What a window needs of the ring. */
export interface WindowRing {
  look(window: SpinWindow): SpinLook;
  /** Shows one hop in place of the scene. `onShown` is called if the host paints it, once it is lit. */
  lightHop(window: SpinWindow, hop: number, onShown?: () => void): void;
  backToScene(): void;
}

/** A spin that the board was running when it was lost. */
export interface LostSpin {
  readonly id: number;
  readonly window: SpinWindow;
  /** Ends the spin on this hop. False when it is too late for that, because the spin was cancelled or ruled. */
  stopOn(hop: number): boolean;
}

export interface Windows extends Pick<Rig, "press" | "openBuzzers" | "spin"> {
  wiredPress(press: Press): void;
  spinning(): boolean;
  /** The board may report a stop before the press that made it, so this goes by the press's time. */
  duringSpin(press: Press): boolean;
  /** The board can no longer rule. `ruling` says that the host knows enough, and will rule at once. */
  takeOver(): { readonly ruling: boolean; readonly lostSpin: LostSpin | null };
  cancel(): void;
}

interface Current {
  readonly kind: "buzzers" | "spin";
  press(press: Press, wired: boolean): void;
  takeOver(): ReturnType<Windows["takeOver"]>;
  cancel(): void;
}

const NOTHING_TO_TAKE = { ruling: false, lostSpin: null };

/** The one open window. The board rules on it while there is a referee, and the host does otherwise. */
export function windows(parts: RigParts, referee: () => Referee | null, ring: WindowRing): Windows {
  const { clock } = parts;
  let buzzes: readonly Buzz[] = [];
  let current: Current | null = null;
  let spinEndedAt = Number.NEGATIVE_INFINITY;
  // A board that outlives its host may still hold one of that host's windows.
  let lastId = parts.random(MAX_WINDOW_ID);

  function nextId(): number {
    current?.cancel();
    lastId = (lastId % MAX_WINDOW_ID) + 1;
    return lastId;
  }

  const openBuzzers: Rig["openBuzzers"] = (window, ruled) => {
    const id = nextId();
    const openedAt = clock.now();
    const heard = [...buzzes];
    const done: typeof ruled = (ruling) => {
      current = null;
      ruled(ruling);
    };
    let onBoard =
      referee()?.openBuzzers(id, window, buzzes, { done, refused: () => self.takeOver() }) ?? null;
    let open: OpenWindow = onBoard ?? hostBuzzWindow(parts, window, heard, done);
    const self: Current = {
      kind: "buzzers",
      press(press, wired) {
        if (press.button === "buzzer") heard.push(press);
        if (!(wired && onBoard)) open.press(press);
      },
      takeOver() {
        if (!onBoard) return NOTHING_TO_TAKE;
        open.cancel();
        onBoard = null;
        const ruling = countedBuzzes(heard, window, openedAt).length > 0;
        open = hostBuzzWindow(parts, ruling ? { ...window, graceMs: 0 } : window, heard, done, openedAt);
        return { ruling, lostSpin: null };
      },
      cancel() {
        open.cancel();
        if (current === self) current = null;
      },
    };
    current = self;
    return self.cancel;
  };

  const spin: Rig["spin"] = (window, hopped, ruled): Cancel => {
    const id = nextId();
    const askedAt = clock.now();
    let startedAt = askedAt;
    let toldHop = -1;
    let shownHop: number | null = null;
    let stop: Press | null = null;

    const done: typeof ruled = (ruling) => {
      current = null;
      spinEndedAt = clock.now();
      ring.lightHop(window, ruling.hop);
      ruled(ruling);
    };
    function tell(hop: number): void {
      if (hop <= toldHop) return;
      toldHop = hop;
      hopped(hop);
    }
    function boardHopped(hop: number): void {
      startedAt = clock.now() - hop * window.hopMs;
      tell(hop);
    }
    function hostHopped(hop: number): void {
      ring.lightHop(window, hop, () => {
        shownHop = hop;
      });
      tell(hop);
    }
    /** The ring lags the host's clock, and a player at a wired button goes by the ring. */
    function asSeen(press: Press): Press {
      if (shownHop === null) return press;
      return { ...press, at: Math.min(press.at, startedAt + (shownHop + 0.5) * window.hopMs) };
    }

    const calls = { hopped: boardHopped, done, refused: () => self.takeOver() };
    let onBoard = referee()?.spin(id, window, ring.look(window), calls) ?? null;
    let open: OpenWindow = onBoard ?? hostSpinWindow(clock, window, hostHopped, done, startedAt);
    ring.lightHop(window, 0);
    const self: Current = {
      kind: "spin",
      press(press, wired) {
        // While the board runs the spin, only its latch says what a wired press did.
        if (wired && onBoard) return;
        if (press.button === "stop" && press.seat === window.seat && press.at >= askedAt) stop ??= press;
        open.press(wired ? asSeen(press) : press);
      },
      takeOver() {
        if (!onBoard) return NOTHING_TO_TAKE;
        open.cancel();
        onBoard = null;
        open = hostSpinWindow(clock, window, hostHopped, done, startedAt);
        if (stop) open.press({ ...stop, at: Math.max(stop.at, startedAt) });
        const stopOn = (hop: number) => {
          if (current !== self) return false;
          open.cancel();
          done({ hop, by: "button" });
          return true;
        };
        return { ruling: stop !== null, lostSpin: stop ? null : { id, window, stopOn } };
      },
      cancel() {
        open.cancel();
        if (current !== self) return;
        current = null;
        ring.backToScene();
      },
    };
    current = self;
    return self.cancel;
  };

  function hear(press: Press, wired: boolean): void {
    buzzes = rememberBuzz(buzzes, press);
    current?.press(press, wired);
  }

  return {
    openBuzzers,
    spin,
    press: (press) => hear(press, false),
    wiredPress: (press) => hear(press, true),
    spinning: () => current?.kind === "spin",
    duringSpin: ({ at }) => current?.kind === "spin" || at <= spinEndedAt,
    takeOver: () => current?.takeOver() ?? NOTHING_TO_TAKE,
    cancel: () => current?.cancel(),
  };
}
