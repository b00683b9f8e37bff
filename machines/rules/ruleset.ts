export type Move = "big-bucks" | "back-two" | "advance-two" | "across" | "move-one" | "pick-corner";

export type Face =
  | { readonly kind: "cash"; readonly amount: number; readonly spin: boolean }
  | { readonly kind: "prize" }
  | { readonly kind: "whammy" }
  | { readonly kind: "move"; readonly move: Move }
  | { readonly kind: "add-a-one" }
  | { readonly kind: "double"; readonly spin: boolean }
  | { readonly kind: "cash-or-lose-whammy"; readonly amount: number };

export interface Prize {
  readonly name: string;
  readonly value: number;
}

export interface ListedPrize extends Prize {
  /** How many there are to give away, counted by name over both rounds. Null for no limit. */
  readonly stock: number | null;
}

export interface RoundRules {
  /** With none, the round has no question half. */
  readonly questions: number;
  /** Given to each player still in, as the board half begins. Left out, none are. */
  readonly spins?: number;
  /** Eighteen squares of three faces. */
  readonly squares: readonly (readonly Face[])[];
  readonly prizes: readonly ListedPrize[];
}

/** `decide` is for press-or-pass and the pick on a move, and runs only when there is no host. */
export type Deadline = "buzz" | "answer" | "pick" | "spin" | "decide";

export interface ChampionRules {
  readonly wins: number;
  readonly cap: number | null;
  readonly limit: number | null;
}

export interface Ruleset {
  readonly name: string;
  readonly title: string;
  readonly unit: string;
  readonly rounds: readonly RoundRules[];
  /** Without them nobody buzzes, and every seat picks. Left out, there are buzzers. */
  readonly buzzers?: boolean;
  readonly seconds: Readonly<Record<Deadline, number>>;
  readonly hopMs: number;
  readonly light: "random" | "patterns";
  readonly ties: "seat" | "lot";
  /** Whether the fourth Whammy puts a player out. */
  readonly elimination: boolean;
  readonly champions: ChampionRules | null;
  readonly payout: { readonly satsPerThousand: number; readonly minimumSats: number } | null;
}

export function hasBuzzers(rules: Ruleset): boolean {
  return rules.buzzers ?? true;
}
