import { hasSeat, type Position } from "../rules/position.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { toSnapshot } from "./advance.ts";
import { gameChart } from "./chart.ts";
import type { GameEvent } from "./events.ts";
import { permissions } from "./setup.ts";

type Permission = keyof typeof permissions;

/** The guard that did not hold, or `notNow` when the event has no place in this step. */
export type BrokenRule = Permission | "notNow";

/** Explains a refusal by `advance`: it asks the chart again, and notes the first guard that says no. */
export function brokenRule(rules: Ruleset, position: Position, event: GameEvent): BrokenRule {
  if ("seat" in event && !hasSeat(position, event.seat)) return "isASeat";
  const broken: Permission[] = [];
  const noting = Object.entries(permissions).map(([name, holds]) => [
    name,
    (args: Parameters<typeof holds>[0]): boolean => {
      if (holds(args)) return true;
      broken.push(name as Permission);
      return false;
    },
  ]);
  const { value, context } = toSnapshot(rules, position);
  gameChart
    .provide({ guards: Object.fromEntries(noting) })
    .resolveState({ value, context })
    .can(event);
  return broken[0] ?? "notNow";
}
