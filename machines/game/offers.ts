import type { Seat } from "../rules/basics.ts";
import type { Deadline } from "../rules/ruleset.ts";
import type { EventOf } from "./events.ts";

export type Awaits = "everyone" | "buzzer" | "pickers" | "turn";

/** An event that somebody may choose, less whatever must still be drawn for it. */
export type Offer =
  | { readonly type: "NEXT" | "SHOW_QUESTION" | "OPEN_BOARD" }
  | { readonly type: "STOP"; readonly seat: Seat }
  | EventOf<"OPEN_BUZZERS" | "JUDGE" | "TIME_UP" | "REVEAL">
  | EventOf<"BUZZ" | "ANSWER" | "PICK" | "PRESS" | "PASS" | "WALK_AWAY" | "MOVE" | "CHOOSE">;

/** What a resting state declares. */
export interface StepMeta {
  /** Left out where the step is the host's own. */
  readonly awaits?: Awaits;
  readonly offers: readonly Offer["type"][];
  /** The plain next step, where there is one. The guards allow at most one of these. */
  readonly next?: readonly Offer["type"][];
  readonly deadline?: Deadline;
}

/** A step that waits for nothing but the host to carry on. */
export function hostTakes(...next: readonly Offer["type"][]): StepMeta {
  return { offers: next, next };
}
