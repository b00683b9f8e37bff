import { EARLY_PRESS_LOCKOUT_MS } from "../../../machines/rules/quiz.ts";
import type { Practice } from "../../../machines/show/events.ts";
import type { Cancel } from "../../system/clock.ts";
import { type SpinParts, spinLight } from "./spin-light.ts";

const PRACTICE_BUZZ_MS = 30_000;

/** Opens the buzzers or runs the light for a practice, and gives the practice back with its result. */
export function runPractice(
  parts: SpinParts & { readonly graceMs: () => number },
  practice: Practice,
  ruled: (practice: Practice) => void,
): Cancel {
  if (practice.kind === "spin") {
    const { rules, position, seat } = practice;
    return spinLight(parts, { rules, round: position.round, seat }, (stop) => ruled({ ...practice, stop }));
  }
  const window = {
    seats: practice.seats,
    ms: PRACTICE_BUZZ_MS,
    lockoutMs: EARLY_PRESS_LOCKOUT_MS,
    graceMs: parts.graceMs(),
  };
  return parts.rig.openBuzzers(window, (ruling) => ruled({ ...practice, ruling }));
}
