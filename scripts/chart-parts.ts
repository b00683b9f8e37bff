import type { AnyStateNode, AnyTransitionDefinition } from "xstate";

/** A state and all the states inside it, in the order of the source. */
export function statesUnder(state: AnyStateNode): AnyStateNode[] {
  return [state, ...Object.values<AnyStateNode>(state.states).flatMap(statesUnder)];
}

/** XState's own graph leaves out the transitions that wait for no event. */
export function transitionsOf(state: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...state.transitions.values()].flat(), ...(state.always ?? [])];
}

export interface Condition {
  readonly name: string;
  readonly negated: boolean;
}

/** The named guards that decide a transition. All must hold, but for those that are negated. */
export function conditionsOf({ guard, source }: AnyTransitionDefinition): Condition[] {
  function read(part: unknown, negated: boolean): Condition[] {
    if (typeof part === "string") return [{ name: part, negated }];
    if (typeof part === "function" && "guards" in part && !negated && ["and", "not"].includes(part.name))
      return (part.guards as unknown[]).flatMap((inner) => read(inner, part.name === "not"));
    throw new Error(`${source.id}: give each guard a name, and join them only with and() and not().`);
  }
  return guard === undefined ? [] : read(guard, false);
}

export function guardNames(transition: AnyTransitionDefinition): string[] {
  return conditionsOf(transition).map(({ name }) => name);
}
