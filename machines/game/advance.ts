import { pathToStateValue, type SnapshotFrom, type StateValue, transition } from "xstate";
import { at } from "../rules/basics.ts";
import { type Position, STEPS, type Step } from "../rules/position.ts";
import type { Deadline, Ruleset } from "../rules/ruleset.ts";
import { gameChart } from "./chart.ts";
import type { GameEvent } from "./events.ts";

export type GameSnapshot = SnapshotFrom<typeof gameChart>;

function stateOf(step: Step): StateValue {
  return pathToStateValue(gameChart.getStateNodeById(step).path);
}

export function toSnapshot(rules: Ruleset, { step, ...game }: Position): GameSnapshot {
  return gameChart.resolveState({ value: stateOf(step), context: { rules, game } });
}

export function toPosition(snapshot: GameSnapshot): Position {
  const steps = STEPS.filter((step) => snapshot._nodes.some((state) => state.id === step));
  return { step: at(steps, 0), ...snapshot.context.game };
}

/** The position after an event, or null when the chart refuses it. */
export function advance(rules: Ruleset, position: Position, event: GameEvent): Position | null {
  const snapshot = toSnapshot(rules, position);
  return snapshot.can(event) ? toPosition(transition(gameChart, snapshot, event)[0]) : null;
}

/** The time limit that a step declares. Whoever runs the chart keeps the time. */
export function deadlineOf(step: Step): Deadline | null {
  return gameChart.getStateNodeById(step).meta?.deadline ?? null;
}

/** Whether a step has any use for events of a type, whatever its guards may say. */
export function expects(step: Step, type: GameEvent["type"]): boolean {
  const state = gameChart.getStateNodeById(step);
  for (let node: typeof state | undefined = state; node; node = node.parent) {
    if (node.transitions.has(type)) return true;
  }
  return false;
}
