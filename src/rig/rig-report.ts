import { isDeepStrictEqual } from "node:util";
import type { RigStatus } from "../protocol/rig-status.ts";
import type { Clock } from "../system/clock.ts";
import { signal } from "../system/signal.ts";
import { portWords, rigStatusWords } from "../words/en.ts";
import type { Fault, Loss } from "./faults.ts";
import type { Link, SeatButton } from "./link/link.ts";
import type { Rig } from "./rig.ts";

/** Longer than a player leans on a button. */
const STUCK_MS = 3000;
/** Every change of status goes to every screen, so the round trip is updated only when it has really moved. */
const ROUND_TRIP_STEP = { ms: 2, share: 0.5 };

export interface RigReport extends Pick<Rig, "status" | "onStatus"> {
  notFound(fault: Fault | null): void;
  connected(path: string, link: Link, remark: string | null): void;
  lost(path: string, loss: Loss): void;
  flashing(path: string): void;
  looking(): void;
  pressed(button: SeatButton): void;
  down(buttons: readonly SeatButton[], roundTripMs: number | null): void;
}

/** The rig's status, and the line in which the host is told of it. */
export function rigReport(clock: Clock, emulated: boolean): RigReport {
  const changes = signal<RigStatus>();
  const downSince = new Map<string, number>();
  const key = ({ seat, button }: SeatButton) => `${seat} ${button}`;
  let headline = rigStatusWords.noBoard;
  let status: RigStatus = {
    link: "searching",
    firmware: null,
    port: null,
    emulated,
    message: rigStatusWords.looking,
    stuck: [],
    roundTripMs: null,
  };

  function update(change: Partial<RigStatus>): void {
    const next = { ...status, ...change };
    if (isDeepStrictEqual(next, status)) return;
    status = next;
    changes.send(status);
  }

  function withoutBoard(message: string): void {
    headline = message;
    update({
      link: status.link === "searching" ? "searching" : "lost",
      message,
      stuck: [],
      roundTripMs: null,
    });
  }

  function movedRoundTrip(ms: number | null): number | null {
    const shown = status.roundTripMs;
    if (ms === null || shown === null) return ms;
    return Math.abs(ms - shown) > Math.max(ROUND_TRIP_STEP.ms, shown * ROUND_TRIP_STEP.share) ? ms : shown;
  }

  return {
    status: () => status,
    onStatus: changes.listen,
    notFound(fault) {
      if (status.link === "searching")
        update({ message: fault ? rigStatusWords.onScreenBecause(fault.message) : rigStatusWords.noBoard });
      else {
        const saysMore = fault && fault.cause !== "missing" && fault.cause !== "silent";
        update({ link: "lost", message: saysMore ? fault.message : headline, stuck: [], roundTripMs: null });
      }
    },
    connected(path, link, remark) {
      const board = emulated ? rigStatusWords.emulated : rigStatusWords.connected(path);
      const coarser = link.firmware === "node-pixel" ? rigStatusWords.stockFirmware : null;
      headline = [board, coarser, remark].filter((sentence) => sentence !== null).join(" ");
      downSince.clear();
      const roundTripMs = link.roundTripMs();
      update({
        link: "connected",
        firmware: link.firmware,
        port: path,
        message: headline,
        stuck: [],
        roundTripMs,
      });
    },
    lost(path, loss) {
      headline = rigStatusWords.lost[loss](path);
      if (status.link !== "searching")
        update({ link: "lost", message: headline, stuck: [], roundTripMs: null });
    },
    flashing: (path) => withoutBoard(portWords.beingFlashed(path)),
    looking: () => withoutBoard(rigStatusWords.looking),
    pressed: (button) => void downSince.delete(key(button)),
    down(buttons, roundTripMs) {
      if (status.link !== "connected") return;
      for (const held of downSince.keys())
        if (!buttons.some((button) => key(button) === held)) downSince.delete(held);
      for (const button of buttons) if (!downSince.has(key(button))) downSince.set(key(button), clock.now());
      const stuck = buttons
        .filter((button) => clock.now() - (downSince.get(key(button)) ?? 0) >= STUCK_MS)
        .map(({ seat, button }) => ({ seat, button }));
      const complaints = stuck.map(({ seat, button }) => rigStatusWords.stuck[button](seat));
      const message = stuck.length > 0 ? [...complaints, rigStatusWords.stuckRemedy].join(" ") : headline;
      update({ stuck, message, roundTripMs: movedRoundTrip(roundTripMs) });
    },
  };
}
