// The link's test model. Paths come from a search of the shipping chart, and none is written by hand.

import { createTestModel } from "@xstate/test";
import { assign, initialTransition } from "xstate";
import { linkChart } from "../../../machines/link/chart.ts";
import { coverageOf } from "../coverage.ts";

const [PORT, SECOND] = ["/dev/ttyACM0", "/dev/ttyUSB0"];

const FITS = [{ fits: true }, { fits: false }];
const causes = (...names) => names.map((cause) => ({ cause }));

/** What each event may carry in a state. Events that are not here carry nothing. */
const EXAMPLES = {
  // A second port comes only beside one that is set aside, which keeps the search small.
  LISTED: ({ context }) =>
    [[PORT], [], ...(context.failures[PORT]?.setAside ? [[PORT, SECOND]] : [])].map((paths) => ({ paths })),
  FAILED: (state) =>
    state.matches("greeting") ? causes("silent", "other-firmware", "missing") : causes("busy", "missing"),
  GREETED: () => FITS,
  SET_UP: () => FITS,
};

function examplesFor(state) {
  return linkChart.events.flatMap((type) =>
    (EXAMPLES[type]?.(state) ?? [{}])
      .map((example) => ({ type, ...example }))
      .filter((event) => type === "HAND_OVER" || state.can(event)),
  );
}

export const coverage = coverageOf(linkChart);

/** @xstate/test cannot run a chart that emits, so the search takes a copy that gives no orders. */
const mute = Object.entries(linkChart.implementations.actions).map(([name, action]) => [
  name,
  action.type === "xstate.emit" ? assign({}) : action,
]);
const key = ({ value, context }) => JSON.stringify([value, context]);

const chart = linkChart.provide({ actions: Object.fromEntries(mute) });
const [opening] = initialTransition(chart, undefined);
const model = createTestModel(chart, {
  fromState: opening,
  events: examplesFor,
  serializeState: key,
});

/** For every event in every state that the search finds: the shortest way there, and then that event. */
function edgePaths() {
  const wayTo = new Map([[key(opening), [{ event: { type: "xstate.init" }, state: opening }]]]);
  // The search offers a chart that has ended its events too.
  const edges = model.getAdjacencyList().filter(({ state }) => state.status !== "done");
  return edges.map(({ state, event, nextState }) => {
    const steps = [...wayTo.get(key(state)), { event, state: nextState }];
    if (!wayTo.has(key(nextState))) wayTo.set(key(nextState), steps);
    return { state: nextState, steps };
  });
}

export const paths = edgePaths();
