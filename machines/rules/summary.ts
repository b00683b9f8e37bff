import type { Seat } from "./basics.ts";
import { BOARD_STEPS, type Player, type Position, type Step } from "./position.ts";
import type { Ruleset } from "./ruleset.ts";
import { turnOf } from "./turn.ts";
import { leaders, payoutSats } from "./winning.ts";

export type Phase = "questions" | "board" | "over";

/** What `bigboard replay --json` prints. */
export interface Summary {
  readonly phase: Phase;
  readonly round: number;
  readonly turn: Seat | null;
  readonly players: readonly Pick<Player, "score" | "earned" | "passed" | "whammies">[];
  readonly winners: readonly Seat[];
  readonly sats?: number;
}

export function phaseOf(step: Step): Phase {
  if (step === "over") return "over";
  return BOARD_STEPS.some((boardStep) => boardStep === step) ? "board" : "questions";
}

export function winnersOf(position: Position): Player[] {
  return position.step === "over" ? leaders(position) : [];
}

export function summarize(rules: Ruleset, position: Position): Summary {
  const phase = phaseOf(position.step);
  const winners = winnersOf(position);
  const summary = {
    phase,
    round: position.round,
    turn: phase === "board" ? turnOf(position) : null,
    players: position.players.map(({ score, earned, passed, whammies }) => ({
      score,
      earned,
      passed,
      whammies,
    })),
    winners: winners.map((winner) => winner.seat),
  };
  if (phase !== "over" || !rules.payout) return summary;
  return { ...summary, sats: winners[0] ? payoutSats(rules.payout, winners[0].score) : 0 };
}
