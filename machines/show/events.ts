import type { Seat } from "../rules/basics.ts";
import type { Hop } from "../rules/light.ts";
import type { Position } from "../rules/position.ts";
import type { Ruleset } from "../rules/ruleset.ts";

export type PauseReason = "host" | "undo" | "recovered" | "rig" | "sleep";

export interface Buzz {
  /** Null when the time ran out. */
  readonly seat: Seat | null;
  readonly runnerUp: { readonly seat: Seat; readonly marginUs: number } | null;
  readonly tie: boolean;
}

/** A buzz or a spin that uses the real buttons and light, and touches neither the game nor the journal. */
export type Practice =
  | { readonly kind: "buzz"; readonly seats: readonly Seat[]; readonly ruling: Buzz | null }
  | {
      readonly kind: "spin";
      readonly seat: Seat;
      readonly rules: Ruleset;
      readonly position: Position;
      readonly stop: Hop | null;
    };

/** All that can happen to the show around the game. */
export type ShowEvent =
  | { readonly type: "RECOVER"; readonly over: boolean }
  | { readonly type: "START"; readonly abandon: boolean }
  | { readonly type: "BUTTON" }
  /** The game's position has changed. `needsAPause`: by an undo or redo, in a game that plays itself. */
  | { readonly type: "MOVED"; readonly over: boolean; readonly needsAPause: boolean }
  | { readonly type: "CLOSE" }
  | { readonly type: "PAUSE"; readonly reason: "host" | "sleep" }
  | { readonly type: "RESUME" }
  | { readonly type: "RIG_LOST" }
  | { readonly type: "RIG_BACK" }
  | { readonly type: "HOLD" }
  | { readonly type: "RELEASE" }
  | { readonly type: "PRACTISE"; readonly practice: Practice; readonly clockRuns: boolean }
  | { readonly type: "PRACTICE_RULED"; readonly practice: Practice }
  | { readonly type: "END_PRACTICE" }
  | { readonly type: "CHECK" }
  | { readonly type: "END_CHECK" }
  /** Raised by the chart itself, whenever the game begins to run. */
  | { readonly type: "GAME_RUNS" };
