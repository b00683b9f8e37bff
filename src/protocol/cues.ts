import type { Seat } from "../../machines/rules/basics.ts";

type Named<Name extends string, Whose extends Seat | null = null, Details = unknown> = Name extends unknown
  ? { readonly name: Name; readonly seat: Whose } & Readonly<Details>
  : never;

/** Something that has just happened. It holds nothing that the public view does not. */
export type Cue = { readonly practice?: true } & (
  | Named<"game" | "pause" | "resume" | "attract">
  | Named<"round", null, { round: number }>
  | Named<"ready" | "question" | "buzzers-open" | "choices" | "picks-in" | "tally" | "trim">
  /** The seat is the buzzer who gave no answer, or null when nobody buzzed. */
  | Named<"time-up", Seat | null>
  | Named<"buzz" | "answer" | "pick", Seat>
  | Named<"reveal", null, { earners: readonly Seat[] }>
  /** `move`: the light moved to another square. `offer`: the player picks a square or a reward. */
  | Named<"turn" | "spin" | "move" | "offer" | "lose-whammy" | "out", Seat>
  /** The amount is the number of spins. */
  | Named<"pass", Seat, { to: Seat; amount: number }>
  /** The amount is what the score gained, also by Add-A-One or Double. */
  | Named<"cash", Seat, { amount: number; spin: boolean }>
  | Named<"prize", Seat, { amount: number; prize: string }>
  /** The amount is what was lost, or won. Each winner of a tie has a cue. */
  | Named<"whammy" | "winner", Seat, { amount: number }>
  | Named<"no-winner">
);

export type CueName = Cue["name"];
