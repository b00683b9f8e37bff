import { present, type Seat, type Square } from "../../machines/rules/basics.ts";
import { type Position, playerAt, playersIn, type Reward } from "../../machines/rules/position.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { bestSquareOnOffer } from "../../machines/rules/spin.ts";
import { holdsPassedSpins, passReceivers, turnOf } from "../../machines/rules/turn.ts";
import type { Level } from "../protocol/game-commands.ts";

const CASUAL_LEAD = 6000;

export type BoardMove =
  | { readonly type: "press" | "walk-away"; readonly seat: Seat }
  | { readonly type: "pass"; readonly seat: Seat; readonly to: Seat }
  | { readonly type: "move"; readonly seat: Seat; readonly square: Square }
  | { readonly type: "choose"; readonly seat: Seat; readonly reward: Reward };

/** What a computer player does when the board waits for them. */
export function boardMove(level: Level, rules: Ruleset, position: Position): BoardMove {
  const seat = present(turnOf(position));
  if (position.step === "moving") return { type: "move", seat, square: bestSquareOnOffer(rules, position) };
  if (position.step === "choosing") return { type: "choose", seat, reward: "cash" };
  if (level === "reckless") return { type: "press", seat };
  const [to] = passReceivers(position, seat);
  if (to === undefined) return { type: "walk-away", seat };
  const lead = playerAt(position, seat).score - playerAt(position, to).score;
  const passes = position.round === 2 && lead > CASUAL_LEAD && !holdsPassedSpins(position, seat);
  return passes && playersIn(position).length > 1 ? { type: "pass", seat, to } : { type: "press", seat };
}
