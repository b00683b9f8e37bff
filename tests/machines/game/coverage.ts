// What a path proves, found by running it through a copy of the chart with a counter on every part.

import { assign, createEmptyActor, pathToStateValue } from "xstate";
import { toPosition } from "../../../machines/game/advance.ts";
import { gameChart } from "../../../machines/game/chart.ts";
import { guardNames, statesUnder, transitionsOf } from "../../../scripts/chart-parts.ts";

const chart = gameChart.provide({});
const nobody = createEmptyActor();
let seen = new Set();

/** Everything that the paths must reach. A guard counts once for each transition that it stands on. */
export const GOALS = { states: [], transitions: [], guards: [] };

function counter(goal, goals) {
  goals.push(goal);
  return assign(() => {
    seen.add(goal);
    return {};
  });
}

for (const state of statesUnder(chart.root)) {
  const place = state.path.join(".") || chart.id;
  if (state.parent) state.entry = [...state.entry, counter(`enter ${place}`, GOALS.states)];
  for (const [index, transition] of transitionsOf(state).entries()) {
    const label = `${place} ${transition.eventType || "always"} (${index + 1})`;
    const names = guardNames(transition);
    transition.actions = [...transition.actions, counter(label, GOALS.transitions)];
    GOALS.guards.push(...names.flatMap((name) => [`${label} ${name} true`, `${label} ${name} false`]));
    transition.guard = (args) =>
      names.every((name) => {
        const holds = chart.implementations.guards[name](args);
        seen.add(`${label} ${name} ${holds}`);
        return holds;
      });
  }
}

export function goalsOf({ steps: [start, ...steps] }) {
  const value = pathToStateValue(chart.getStateNodeById(toPosition(start.state).step).path);
  let snapshot = chart.resolveState({ value, context: start.state.context });
  seen = new Set();
  for (const { event } of steps) {
    snapshot = chart.transition(snapshot, event, { self: nobody, system: nobody.system });
  }
  return seen;
}

/** A few paths that reach all of `goals`, picked greedily, for where a step is too dear to run them all. */
export function coveringPaths(paths, goals, reachedBy = goalsOf) {
  const left = new Set(goals);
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
