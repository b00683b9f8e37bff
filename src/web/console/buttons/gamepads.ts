import { shuffled } from "../../../../machines/rules/basics.ts";
import type { Cancel } from "../../../system/clock.ts";

/** Browsers sample gamepads every 4 ms, and have no event for a press. */
const POLL_MS = 4;
/** Arcade encoders report their joystick sockets as axes. */
const STICK_THRESHOLD = 0.6;

export function connectedPads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

function buttonsDown({ index, buttons }: Gamepad): string[] {
  return buttons.flatMap((button, number) => (button.pressed ? [`${index}:b${number}`] : []));
}

function sticksOver({ index, axes }: Gamepad): string[] {
  return axes.flatMap((tilt, number) =>
    Math.abs(tilt) > STICK_THRESHOLD ? [`${index}:a${number}${tilt > 0 ? "+" : "-"}`] : [],
  );
}

/** Reports each press once. It polls only while a gamepad is connected. */
export function watchGamepads(pressed: (code: string) => void): Cancel {
  let held = new Map<number, string[]>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function poll(): void {
    const pads = connectedPads();
    const before = held;
    held = new Map(pads.map((pad) => [pad.index, [...buttonsDown(pad), ...sticksOver(pad)]]));
    const fresh = pads.flatMap((pad) => {
      // A trigger rests at one end of its axis, so a new gamepad's sticks are not presses.
      const known = before.get(pad.index) ?? sticksOver(pad);
      const codes = held.get(pad.index)?.filter((code) => !known.includes(code)) ?? [];
      return codes.map((code) => ({ code, at: pad.timestamp }));
    });
    // Presses in one sample go in by lot, so that no seat is favoured.
    const byLot = shuffled(fresh, (bound) => Math.floor(Math.random() * bound));
    for (const { code } of byLot.sort((a, b) => a.at - b.at)) pressed(code);
  }

  function follow(): void {
    clearInterval(timer);
    if (connectedPads().length > 0) timer = setInterval(poll, POLL_MS);
  }

  const listening = new AbortController();
  addEventListener("gamepadconnected", follow, listening);
  addEventListener("gamepaddisconnected", follow, listening);
  follow();
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
