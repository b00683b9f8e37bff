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
export function conditionsOf(guard: unknown): Condition[] {
  function read(part: unknown, negated: boolean): Condition[] {
    if (typeof part === "string") return [{ name: part, negated }];
    if (typeof part === "function" && "guards" in part && !negated && ["and", "not"].includes(part.name))
      return (part.guards as unknown[]).flatMap((inner) => read(inner, part.name === "not"));
    throw new Error("Give each guard a name, and join them only with and() and not().");
  }
  return guard === undefined ? [] : read(guard, false);
}

export function guardNames({ guard }: AnyTransitionDefinition): string[] {
  return conditionsOf(guard).map(({ name }) => name);
}

/** An action written in place has no name, but one of XState's own has a type, such as `xstate.raise`. */
export function actionName(action: unknown): string {
  if (typeof action === "string") return action;
  return (action as { type?: string }).type ?? "unnamed";
}
