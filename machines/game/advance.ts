import {
  type AnyActorScope,
  createActor,
  fromTransition,
  pathToStateValue,
  type SnapshotFrom,
  type StateValue,
} from "xstate";
import { present } from "../rules/basics.ts";
import { type Position, STEPS, type Step } from "../rules/position.ts";
import type { Deadline, Ruleset } from "../rules/ruleset.ts";
import { gameChart } from "./chart.ts";
import type { GameEvent } from "./events.ts";

export type GameSnapshot = SnapshotFrom<typeof gameChart>;

/**
 * A chart's `transition` needs an actor's scope, and XState's function of that name builds a new actor for each call.
 * This chart only assigns, so one idle actor's scope serves every game.
 */
function lentScope(): AnyActorScope {
  const lender = createActor(fromTransition((_: AnyActorScope | null, __, scope) => scope, null)).start();
  lender.send({ type: "LEND" });
  return present(lender.getSnapshot().context);
}

const scope = lentScope();

const VALUE_AT = Object.fromEntries(
  STEPS.map((step) => [step, pathToStateValue(gameChart.getStateNodeById(step).path)]),
) as Record<Step, StateValue>;

/** The chart has no parallel states, so a value names one innermost state, whose key is its step. */
function stepOf(value: StateValue): Step {
  return typeof value === "string" ? (value as Step) : stepOf(present(Object.values(value)[0] ?? null));
}

export function toSnapshot(rules: Ruleset, { step, ...game }: Position): GameSnapshot {
  return gameChart.resolveState({ value: VALUE_AT[step], context: { rules, game } });
}

export function toPosition({ value, context }: GameSnapshot): Position {
  return { step: stepOf(value), ...context.game };
}

/** The position after an event, or null when the chart refuses it. */
export function advance(rules: Ruleset, position: Position, event: GameEvent): Position | null {
  const before = toSnapshot(rules, position);
  const after = gameChart.transition(before, event, scope);
  return after === before ? null : toPosition(after);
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
