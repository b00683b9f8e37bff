import { type AnyActorScope, createEmptyActor, pathToStateValue, type SnapshotFrom } from "xstate";
import { present } from "../rules/basics.ts";
import { type Position, STEPS, type Step } from "../rules/position.ts";
import type { Deadline, Ruleset } from "../rules/ruleset.ts";
import { gameChart } from "./chart.ts";
import type { GameEvent } from "./events.ts";
import type { GameContext } from "./setup.ts";

export type GameSnapshot = SnapshotFrom<typeof gameChart>;

const nobody = createEmptyActor();

/** XState's own `transition` builds an actor on every call. A chart that only assigns needs no more than this. */
const scope = { self: nobody, system: nobody.system, actionExecutor() {} } as unknown as AnyActorScope;

const SNAPSHOT_AT = Object.fromEntries(
  STEPS.map((step) => {
    const value = pathToStateValue(gameChart.getStateNodeById(step).path);
    return [step, gameChart.resolveState({ value, context: {} as GameContext })];
  }),
) as Record<Step, GameSnapshot>;

export function toSnapshot(rules: Ruleset, { step, ...game }: Position): GameSnapshot {
  return { ...SNAPSHOT_AT[step], context: { rules, game } };
}

export function toPosition(snapshot: GameSnapshot): Position {
  const state = snapshot._nodes.find((node) => node.type === "atomic");
  return { step: present(state ?? null).id as Step, ...snapshot.context.game };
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
