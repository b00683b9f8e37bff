// The show's test model. Paths come from a search of the shipping chart, and none is written by hand.

import { TestModel } from "@xstate/test";
import { initialTransition, transition } from "xstate";
import { showChart } from "../../../machines/show/chart.ts";

/** The chart cannot see whether the game's step has a time limit, so it is searched once for each. */
export const WORLDS = [
  { name: "at a step with a time limit", timed: true, practice: "spin" },
  { name: "at a step that waits for the host", timed: false, practice: "buzz" },
];

export const clockRuns = (state, { timed }) =>
  timed && state.matches({ game: { inPlay: "running" }, clock: "free", rig: "game" });

const each = (field, values) => values.map((value) => ({ [field]: value }));
const only = (possible, examples) => (possible ? examples : []);
const hasGame = (state) => !state.matches({ game: "idle" });

/** What each event may carry in a state, where it can happen at all. Events that are not here carry nothing. */
const EXAMPLES = {
  RECOVER: (state) =>
    only(state.matches({ game: "idle", clock: "free", rig: "game" }), each("over", [true, false])),
  START: () => each("abandon", [true, false]),
  MOVED: (state) =>
    only(
      hasGame(state),
      [true, false].flatMap((over) => [true, false].map((needsAPause) => ({ over, needsAPause }))),
    ),
  CLOSE: (state) => only(hasGame(state), [{}]),
  PAUSE: (state, world) => each("reason", ["host", ...only(clockRuns(state, world), ["sleep"])]),
  PRACTISE: (state, world) => [
    { practice: { kind: world.practice, ruled: false }, clockRuns: clockRuns(state, world) },
  ],
  PRACTICE_RULED: ({ context: { practice } }) =>
    only(practice?.ruled === false, [{ practice: { ...practice, ruled: true } }]),
  GAME_RUNS: () => [],
};

/** The library's own way to step a chart cannot run a `raise`. */
const logic = {
  getInitialSnapshot: () => initialTransition(showChart)[0],
  transition: (state, event) => transition(showChart, state, event)[0],
};

const keyOf = ({ value, context }) => JSON.stringify([value, context]);

/** Short enough that no time limit runs out on the way. */
const MOST_STEPS = 20;

/**
 * Paths that between them try every event in every state that the search finds. Each goes the shortest way to
 * an untried one, and then on through others. A path's first step is where it starts.
 */
export function pathsIn(world) {
  const events = (state) =>
    showChart.events.flatMap((type) =>
      (EXAMPLES[type]?.(state, world) ?? [{}]).map((example) => ({ type, ...example })),
    );
  const model = new TestModel(logic, { events, serializeState: keyOf });
  const edgesFrom = new Map();
  for (const { state, event, nextState } of model.getAdjacencyList()) {
    edgesFrom.set(keyOf(state), [...(edgesFrom.get(keyOf(state)) ?? []), { event, state: nextState }]);
  }
  // The library leaves out a path that is the start of another.
  const ways = model
    .getShortestPaths()
    .flatMap(({ steps }) => steps.map((_, end) => steps.slice(0, end + 1)));
  const wayTo = new Map(ways.map((steps) => [keyOf(steps.at(-1).state), steps]));
  const paths = [];
  for (const [key, untried] of edgesFrom) {
    while (untried.length > 0) {
      const steps = [...wayTo.get(key)];
      for (let next = untried; next.length > 0 && steps.length < MOST_STEPS; ) {
        steps.push(next.pop());
        next = edgesFrom.get(keyOf(steps.at(-1).state));
      }
      paths.push({ steps });
    }
  }
  return { states: edgesFrom.size, paths };
}
