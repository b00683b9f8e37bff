import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { ButtonReading, Finding } from "../../protocol/rig-check.ts";
import type { Button } from "../../protocol/rig-status.ts";
import type { CheckAccess } from "../../rig/check-access.ts";
import type { PinName } from "../../rig/pins.ts";
import type { RigFile } from "../../rig/wiring.ts";
import type { Clock } from "../../system/clock.ts";
import type { Words } from "../../words/catalogues.ts";
import { fault, warning } from "./step.ts";

const STUCK_MS = 3000;
/** A microswitch in good order settles within 5 ms or so. */
const WORN_BOUNCE_MS = 10;

export interface WiredButton {
  readonly seat: Seat;
  readonly button: Button;
  readonly pin: PinName;
}

export function wiredButtons({ buzzers, stops }: RigFile): WiredButton[] {
  return buzzers.flatMap((pin, index): WiredButton[] => [
    { seat: index + 1, button: "buzzer", pin },
    { seat: index + 1, button: "stop", pin: at(stops, index) },
  ]);
}

export function buttonName(words: Words, { seat, button }: Omit<WiredButton, "pin">): string {
  return words.rigCheck.buttons.names[button](seat);
}

export interface ButtonWatch {
  readings(rigFile: RigFile): ButtonReading[];
  close(): void;
}

/** Keeps each pin's history, so that a button's presses and bounce follow it when its pin is learned. */
export function watchButtons(access: CheckAccess, clock: Clock): ButtonWatch {
  const history = new Map<PinName, { changedAt: number; edges: number; bounceMs: number }>();
  const close = access.onPin(({ pin, bounceMs }) => {
    const before = history.get(pin) ?? { edges: 0, bounceMs: 0 };
    history.set(pin, {
      changedAt: clock.now(),
      edges: before.edges + 1,
      bounceMs: Math.max(before.bounceMs, bounceMs),
    });
  });

  function read(wired: WiredButton, normallyClosed: boolean): ButtonReading {
    const high = access.levels()[wired.pin];
    const past = history.get(wired.pin);
    const down = high === normallyClosed;
    const held = !past || clock.now() - past.changedAt >= STUCK_MS ? "stuck" : "down";
    return {
      ...wired,
      normallyClosed,
      state: high === undefined ? "unread" : down ? held : "up",
      presses: Math.floor(((past?.edges ?? 0) + Number(down)) / 2),
      bounceMs: past?.bounceMs ?? null,
    };
  }

  return {
    readings: (rigFile) =>
      wiredButtons(rigFile).map((wired) => read(wired, rigFile.normallyClosed.includes(wired.pin))),
    close,
  };
}

export function buttonFindings(words: Words, readings: readonly ButtonReading[]): Finding[] {
  const switches = readings.filter((reading) => readings.find(({ pin }) => pin === reading.pin) === reading);
  return switches.flatMap((reading) => {
    if (reading.state === "stuck") {
      const cause = reading.normallyClosed
        ? words.rigCheck.buttons.stuckOpen
        : words.rigCheck.buttons.stuckClosed;
      return [fault(words.rigCheck.buttons.stuck(reading.pin, buttonName(words, reading), cause))];
    }
    if (reading.bounceMs === null || reading.bounceMs <= WORN_BOUNCE_MS) return [];
    return [
      warning(
        words.rigCheck.buttons.bounces(reading.pin, buttonName(words, reading), Math.round(reading.bounceMs)),
      ),
    ];
  });
}
