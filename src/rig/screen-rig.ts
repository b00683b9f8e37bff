import type { RigStatus } from "../protocol/rig-status.ts";
import type { Cancel } from "../system/clock.ts";
import type { Buzz } from "./buzz-ruling.ts";
import {
  hostBuzzWindow,
  hostSpinWindow,
  type OpenWindow,
  type RigParts,
  rememberBuzz,
} from "./host-windows.ts";
import type { Rig } from "./rig.ts";

const ON_SCREEN: Omit<RigStatus, "message"> = {
  link: "none",
  seen: false,
  firmware: null,
  port: null,
  emulated: false,
  stuck: [],
  roundTripMs: null,
};

/** A rig with no hardware: the host rules on every press, by the clock it is given. */
export function screenRig(parts: RigParts): Rig {
  let buzzes: readonly Buzz[] = [];
  let current: OpenWindow | null = null;

  function open(window: OpenWindow): Cancel {
    current?.cancel();
    current = window;
    return window.cancel;
  }

  return {
    status: () => ({ ...ON_SCREEN, message: parts.words.rigStatus.onScreen }),
    onStatus: () => () => {},
    onPress: () => () => {},
    press(press) {
      buzzes = rememberBuzz(buzzes, press);
      current?.press(press);
    },
    openBuzzers: (window, done) => open(hostBuzzWindow(parts, window, buzzes, done)),
    spin: (window, hopped, done) => open(hostSpinWindow(parts.clock, window, hopped, done)),
    show() {},
    showDigits() {},
    cue() {},
    close: async () => current?.cancel(),
  };
}
