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
  /** The host has asked for the question's clip again. */
  | Named<"clip">
);

export type CueName = Cue["name"];

/** As keys, so that a cue which is left out does not compile. */
const NAMED: Record<CueName, 0> = {
  game: 0,
  pause: 0,
  resume: 0,
  attract: 0,
  round: 0,
  ready: 0,
  question: 0,
  clip: 0,
  "buzzers-open": 0,
  choices: 0,
  "picks-in": 0,
  tally: 0,
  "time-up": 0,
  buzz: 0,
  answer: 0,
  pick: 0,
  reveal: 0,
  turn: 0,
  spin: 0,
  move: 0,
  offer: 0,
  "lose-whammy": 0,
  out: 0,
  pass: 0,
  trim: 0,
  cash: 0,
  prize: 0,
  whammy: 0,
  winner: 0,
  "no-winner": 0,
};
export const CUE_NAMES = Object.keys(NAMED) as CueName[];
