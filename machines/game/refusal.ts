import type { Position } from "../rules/position.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { expects } from "./advance.ts";
import type { GameEvent } from "./events.ts";
import { guards } from "./setup.ts";

/** For each event, the guards that can refuse it, in the order that explains it best. */
const GUARDS_OF = {
  TIME_UP: ["isThisWindow"],
  RENAME: ["isASeat"],
  BUZZ: ["isStillIn"],
  ANSWER: ["isTheBuzzer"],
  JUDGE: ["verdictFits", "hasVerdict"],
  PICK: ["isStillIn", "hasYetToPick", "isAChoice"],
  PRESS: ["hasTheTurn"],
  PASS: ["hasTheTurn", "holdsNoPassedSpins", "receiverIsClear"],
  WALK_AWAY: ["hasTheTurn", "isLastPlayerLeft"],
  MOVE: ["hasTheTurn", "squareIsOnOffer"],
  CHOOSE: ["hasTheTurn"],
  CORRECT: ["correctionIsPossible", "leavesTheQuestionIntact", "givesNoPassedSpins", "givesNoEarnedSpins"],
  TRIM: ["trimIsPossible"],
} as const;

/** The guard that did not hold, or `notNow` when the event has no place in this step. */
export type BrokenRule = (typeof GUARDS_OF)[keyof typeof GUARDS_OF][number] | "notNow";

type GuardsOf = Partial<Record<GameEvent["type"], readonly Exclude<BrokenRule, "notNow">[]>>;

/** Explains a refusal by `advance`. It decides nothing. */
export function brokenRule(rules: Ruleset, position: Position, event: GameEvent): BrokenRule {
  const names = expects(position.step, event.type) ? (GUARDS_OF as GuardsOf)[event.type] : undefined;
  return names?.find((name) => !guards[name]({ context: { rules, game: position }, event })) ?? "notNow";
}
