import type { FaceNumber, Seat, Square } from "../../machines/rules/basics.ts";
import type { Correction, Trim } from "../../machines/rules/corrections.ts";
import type { Reward, ShownFace } from "../../machines/rules/position.ts";
import type { Outcome } from "../../machines/rules/quiz.ts";

export interface Landing {
  readonly square: Square;
  readonly face: FaceNumber;
}

/** Something that happened in a game: one line of its score sheet and of the console's log. */
export type Play =
  | { readonly kind: "question"; readonly questionIndex: number; readonly outcomes: readonly Outcome[] }
  | { readonly kind: "order"; readonly seats: readonly Seat[] }
  | {
      readonly kind: "spin";
      readonly seat: Seat;
      /** Where the light stopped and, after a move, where it went. */
      readonly path: readonly Landing[];
      readonly won: ShownFace;
      /** A prize face that showed cash, because no prize was left. */
      readonly soldOut: boolean;
      readonly reward: Reward | null;
      readonly score: number;
    }
  | { readonly kind: "pass"; readonly seat: Seat; readonly to: Seat; readonly spins: number }
  | { readonly kind: "stop"; readonly seat: Seat }
  /** `now`: it was made on a board half's last result, and counts in that half. */
  | ({ readonly kind: "correct"; readonly now?: true } & Correction)
  | ({ readonly kind: "trim" } & Trim);
