// What a path proves, found by running it through a copy of a chart with a counter on every part.

import { and, assign, createEmptyActor, initialTransition, or } from "xstate";
import { guardNames, statesUnder, transitionsOf } from "../../scripts/chart-parts.ts";

const nobody = createEmptyActor();

/** Runs no effect. XState's own `transition` would enter the first states on every call, and so count them. */
const scope = { self: nobody, system: nobody.system, actionExecutor() {}, defer() {} };

/** A path is `{ steps: [{ state, event }] }`, as @xstate/test makes it. Its first step is where it starts. */
export function coverageOf(original) {
  let seen = new Set();
  let trying = "";

  const noted = (name, holds) => {
    seen.add(`${trying} ${name} ${holds}`);
    return holds;
  };
  const watched = ([name, guard]) => [
    name,
    "check" in guard
      ? or([and([guard, () => noted(name, true)]), () => noted(name, false)])
      : (args, params) => noted(name, Boolean(guard(args, params))),
  ];
  const chart = original.provide({
    guards: Object.fromEntries(Object.entries(original.implementations.guards).map(watched)),
  });

  /** Everything that the paths must reach. A guard counts once for each transition that it stands on. */
  const goals = { states: [], transitions: [], guards: [] };

  function counter(goal, kind) {
    kind.push(goal);
    return assign(() => {
      seen.add(goal);
      return {};
    });
  }

  for (const state of statesUnder(chart.root)) {
    const place = state.path.join(".") || chart.id;
    if (state.parent) state.entry = [...state.entry, counter(`enter ${place}`, goals.states)];
    for (const [index, transition] of transitionsOf(state).entries()) {
      const label = `${place} ${transition.eventType || "always"} (${index + 1})`;
      const names = guardNames(transition);
      transition.actions = [...transition.actions, counter(label, goals.transitions)];
      goals.guards.push(...names.flatMap((name) => [`${label} ${name} true`, `${label} ${name} false`]));
      const begin = () => {
        trying = label;
        return true;
      };
      if (transition.guard) transition.guard = and([begin, transition.guard]);
    }
  }

  function goalsOf({ steps: [start, ...steps] }) {
    let snapshot = chart.resolveState({ value: start.state.value, context: start.state.context });
    seen = new Set();
    for (const { event } of steps) snapshot = chart.transition(snapshot, event, scope);
    return seen;
  }

  /** What starting the chart reaches, before any event. */
  function goalsOfStart(input = undefined) {
    seen = new Set();
    initialTransition(chart, input);
    return seen;
  }

  /** A few paths that reach all of `wanted`, picked greedily, for where a step is too dear to run them all. */
  function coveringPaths(paths, wanted = Object.values(goals).flat(), reachedBy = goalsOf) {
    const left = new Set(wanted);
    const reach = paths.map((path) => ({ path, goals: [...reachedBy(path)] }));
    const picked = [];
    while (left.size > 0) {
      const gain = (candidate) => candidate.goals.filter((goal) => left.has(goal)).length;
      const best = reach.reduce((a, b) => (gain(b) > gain(a) ? b : a));
      if (gain(best) === 0) throw new Error(`No path reaches: ${[...left].join("; ")}`);
      picked.push(best.path);
      for (const goal of best.goals) left.delete(goal);
    }
    return picked;
  }

  /** The goals that `paths` miss, with any guard that stands on no transition, and the counts to print. */
  function tally(paths, alsoReached = []) {
    const reached = new Set([...alsoReached, ...paths.flatMap((path) => [...goalsOf(path)])]);
    const count = (kind) => `${kind.filter((goal) => reached.has(goal)).length} of ${kind.length}`;
    const guards = Object.keys(chart.implementations.guards);
    const unused = guards.filter((name) => !goals.guards.some((goal) => goal.endsWith(` ${name} true`)));
    const unreached = Object.values(goals)
      .flat()
      .filter((goal) => !reached.has(goal));
    const counts = [
      `${paths.length} paths, ${paths.flatMap((path) => path.steps.slice(1)).length} events`,
      `  states entered: ${count(goals.states)}`,
      `  transitions fired: ${count(goals.transitions)}`,
      `  outcomes of the ${guards.length} guards, wherever each stands: ${count(goals.guards)}`,
    ];
    return { missed: [...unreached, ...unused.map((name) => `use ${name}`)], counts: counts.join("\n") };
  }

  return { goals, goalsOf, goalsOfStart, coveringPaths, tally };
}
