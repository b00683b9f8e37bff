import type { FaceNumber, Seat, Square } from "../rules/basics.ts";
import type { Correction, Trim } from "../rules/corrections.ts";
import type { Choice, Entrant, Reward } from "../rules/position.ts";

/**
 * All that can happen in a game. The chart has no clock and no random source, so an event carries what was
 * drawn for it: `choices`, `lot`, `faces`, or a `draw`, which is any whole number from 0 and picks the prizes.
 */
export type GameEvent =
  | { readonly type: "NEXT"; readonly draw: number }
  | { readonly type: "SHOW_QUESTION"; readonly choices: readonly Choice[] }
  | { readonly type: "REPLACE_QUESTION" }
  | { readonly type: "OPEN_BUZZERS" }
  | { readonly type: "BUZZ"; readonly seat: Seat }
  | { readonly type: "ANSWER"; readonly seat: Seat; readonly said: string | null }
  | { readonly type: "JUDGE"; readonly text: string; readonly right: boolean; readonly withheld?: true }
  | { readonly type: "PICK"; readonly seat: Seat; readonly choice: number }
  | { readonly type: "REVEAL" }
  | { readonly type: "OPEN_BOARD"; readonly lot: readonly Seat[]; readonly draw: number }
  | { readonly type: "PRESS"; readonly seat: Seat }
  | { readonly type: "PASS"; readonly seat: Seat; readonly to?: Seat | undefined }
  | { readonly type: "WALK_AWAY"; readonly seat: Seat }
  | { readonly type: "STOP"; readonly square: Square; readonly faces: readonly FaceNumber[] }
  | { readonly type: "INTERRUPT" }
  | { readonly type: "MOVE"; readonly seat: Seat; readonly square: Square }
  | { readonly type: "CHOOSE"; readonly seat: Seat; readonly reward: Reward }
  | { readonly type: "TIME_UP"; readonly window: number }
  | ({ readonly type: "RENAME"; readonly seat: Seat } & Entrant)
  | ({ readonly type: "CORRECT" } & Correction)
  | ({ readonly type: "TRIM" } & Trim);

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;
