import type { AnyStateNode, AnyTransitionDefinition } from "xstate";

/** A state and all the states inside it, in the order of the source. */
export function statesUnder(state: AnyStateNode): AnyStateNode[] {
  return [state, ...Object.values<AnyStateNode>(state.states).flatMap(statesUnder)];
}

/** XState's own graph leaves out the transitions that wait for no event. */
export function transitionsOf(state: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...state.transitions.values()].flat(), ...(state.always ?? [])];
}

/** The named guards that must all hold for a transition. */
export function guardNames({ guard, source }: AnyTransitionDefinition): string[] {
  if (guard === undefined) return [];
  const names: unknown[] =
    typeof guard === "function" && guard.name === "and" && "guards" in guard
      ? (guard.guards as unknown[])
      : [guard];
  if (names.every((name) => typeof name === "string")) return names;
  throw new Error(`${source.id}: give each guard a name, and join them only with and().`);
}
