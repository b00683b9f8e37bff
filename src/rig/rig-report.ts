import { isDeepStrictEqual } from "node:util";
import type { Seat } from "../../machines/rules/basics.ts";
import type { RigStatus } from "../protocol/rig-status.ts";
import { signal } from "../system/signal.ts";
import type { Phrase } from "../words/phrase.ts";
import type { Fault, Loss } from "./faults.ts";
import type { RigParts } from "./host-windows.ts";
import type { Link, SeatButton } from "./link/link.ts";
import type { Rig } from "./rig.ts";

/** Longer than a player leans on a button. */
const STUCK_MS = 3000;
/** A podium's only button is held to pass, for as long as its opponents take to light in turn. */
const ONLY_BUTTON_STUCK_MS = 10_000;
/** Every change of status goes to every screen, so the round trip is updated only when it has really moved. */
const ROUND_TRIP_STEP = { ms: 2, share: 0.5 };

/** The language may change while a status stands. */
type Unworded = Omit<RigStatus, "message"> & { readonly message: Phrase };

export interface RigReport extends Pick<Rig, "status" | "onStatus"> {
  notFound(fault: Fault | null): void;
  connected(path: string, link: Link, remark: Phrase | null): void;
  lost(path: string, loss: Loss): void;
  flashing(path: string): void;
  looking(): void;
  pressed(button: SeatButton): void;
  down(buttons: readonly SeatButton[], roundTripMs: number | null): void;
}

/** The rig's status, and the line in which the host is told of it. */
export function rigReport(
  { clock, words }: RigParts,
  emulated: boolean,
  hasOneButton: (seat: Seat) => boolean,
): RigReport {
  const changes = signal<RigStatus>();
  const downSince = new Map<string, number>();
  const key = ({ seat, button }: SeatButton) => `${seat} ${button}`;
  const stuckMs = ({ seat }: SeatButton) => (hasOneButton(seat) ? ONLY_BUTTON_STUCK_MS : STUCK_MS);
  let headline: Phrase = () => words.rigStatus.noBoard;
  let status: Unworded = {
    link: "searching",
    seen: false,
    firmware: null,
    port: null,
    emulated,
    message: () => words.rigStatus.looking,
    stuck: [],
    roundTripMs: null,
  };

  const worded = (): RigStatus => ({ ...status, message: status.message(words) });

  function update(change: Partial<Unworded>): void {
    const before = worded();
    status = { ...status, ...change };
    if (!isDeepStrictEqual(worded(), before)) changes.send(worded());
  }

  function withoutBoard(message: Phrase): void {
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
    status: worded,
    onStatus: changes.listen,
    notFound(fault) {
      if (status.link === "searching")
        update({
          seen: fault !== null,
          message: () =>
            fault ? words.rigStatus.onScreenBecause(fault.phrase(words)) : words.rigStatus.noBoard,
        });
      else {
        const saysMore = fault && fault.cause !== "missing" && fault.cause !== "silent";
        update({ link: "lost", message: saysMore ? fault.phrase : headline, stuck: [], roundTripMs: null });
      }
    },
    connected(path, link, remark) {
      headline = ({ rigStatus }) =>
        [
          emulated ? rigStatus.emulated : rigStatus.connected(path),
          ...(link.firmware === "node-pixel" ? [rigStatus.stockFirmware] : []),
          ...(remark ? [remark(words)] : []),
        ].join(" ");
      downSince.clear();
      const roundTripMs = link.roundTripMs();
      update({
        link: "connected",
        seen: true,
        firmware: link.firmware,
        port: path,
        message: headline,
        stuck: [],
        roundTripMs,
      });
    },
    lost(path, loss) {
      headline = () => words.rigStatus.lost[loss](path);
      if (status.link !== "searching")
        update({ link: "lost", message: headline, stuck: [], roundTripMs: null });
    },
    flashing: (path) => withoutBoard(() => words.port.beingFlashed(path)),
    looking: () => withoutBoard(() => words.rigStatus.looking),
    pressed: (button) => void downSince.delete(key(button)),
    down(buttons, roundTripMs) {
      if (status.link !== "connected") return;
      for (const held of downSince.keys())
        if (!buttons.some((button) => key(button) === held)) downSince.delete(held);
      for (const button of buttons) if (!downSince.has(key(button))) downSince.set(key(button), clock.now());
      const stuck = buttons
        .filter((button) => clock.now() - (downSince.get(key(button)) ?? 0) >= stuckMs(button))
        .map(({ seat, button }) => ({ seat, button }));
      const complaints: Phrase = ({ rigStatus }) =>
        [...stuck.map(({ seat, button }) => rigStatus.stuck[button](seat)), rigStatus.stuckRemedy].join(" ");
      const message = stuck.length > 0 ? complaints : headline;
      update({ stuck, message, roundTripMs: movedRoundTrip(roundTripMs) });
    },
  };
}
