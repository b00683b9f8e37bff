// The test model. Paths come from a search of the shipping chart, and none is written by hand.

import { createTestModel } from "@xstate/test";
import { getStateNodes } from "xstate";
import { toPosition, toSnapshot } from "../../../machines/game/advance.ts";
import { gameChart } from "../../../machines/game/chart.ts";
import { openingPosition, playersIn } from "../../../machines/rules/position.ts";
import { passReceivers, spinsOf, turnOf } from "../../../machines/rules/turn.ts";
import { leaders } from "../../../machines/rules/winning.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { SIX_PLAYERS } from "../../support/stage.ts";
import { EXAMPLES } from "./examples.ts";

/** Each is a ruleset and a number of seats. */
export const MODELS = [
  ["tv", 3],
  ["chat", 3],
  ["classroom", 3],
  ["quick", 1],
  ["prop", 2],
  ["quick", 6],
  ["whole-class", 6],
];

/** No rule tells three of anybody from more. */
const upToThree = ({ length }) => Math.min(3, length);

/** Later questions repeat the first, so only the first of the game is searched in full. */
function questionKey({ step, round, asked, quota, question, players }) {
  const first = round === 1 && asked === Number(step === "revealed");
  const play = first && question ? [question.buzzer !== null, question.verdict, question.picks.length] : [];
  const left = first || step === "tally" || step === "intro" ? upToThree(playersIn({ players })) : null;
  return [asked, asked < quota[round - 1], left, step === "tally" && players.some(spinsOf), ...play];
}

function boardKey(position) {
  const { step, players, spin, interrupted } = position;
  const player = players[turnOf(position) - 1];
  const left = upToThree(playersIn(position));
  if (step === "landed") return [left, spin.won.kind, spin.reward, players.some(spinsOf)];
  if (spin) return [spin.square, player.whammies > 0];
  const lastSpin = players.reduce((sum, other) => sum + spinsOf(other), 0) === 1;
  const danger = [left, player.whammies === 3];
  if (step === "spinning") return [...danger, player.passed > 0, lastSpin];
  return [
    ...danger,
    player.passed > 0,
    lastSpin,
    Math.min(2, passReceivers(position, player.seat).length),
    interrupted,
  ];
}

/** Money would make the search endless, so positions that differ in nothing the chart asks about count as one. */
function keyOf(snapshot) {
  const position = toPosition(snapshot);
  const { step, round } = position;
  if (step === "over")
    return [step, round, upToThree(playersIn(position)), upToThree(leaders(position))].join(" ");
  return [step, round, ...(snapshot.matches("board") ? boardKey : questionKey)(position)].join(" ");
}

function examplesFor(snapshot) {
  const { rules, game } = snapshot.context;
  const states = getStateNodes(gameChart.root, snapshot.value);
  const types = new Set(states.flatMap((state) => [...state.transitions.keys()]));
  return [...types].flatMap((type) => {
    if (!EXAMPLES[type])
      throw new Error(`${type} has no examples. Add some to tests/machines/game/examples.ts.`);
    return EXAMPLES[type](game, rules).map((example) => ({ type, ...example }));
  });
}

/** Whether the chart refused the event that led to a path's step. */
export function isRefused({ steps }, step) {
  return steps[steps.indexOf(step) - 1]?.state === step.state;
}

/**
 * For each state that the search finds: a path for every event taken there, and one through all those refused.
 * Then whole games, from the opening to each kind of ending. A path's first step is where it starts.
 */
export function modelOf(name, seats = 3) {
  const rules = loadRuleset(name);
  const entrants = SIX_PLAYERS.slice(0, seats).map((player) => ({ name: player }));
  const opening = toSnapshot(rules, openingPosition(rules, entrants));
  const model = createTestModel(gameChart, {
    fromState: opening,
    events: examplesFor,
    serializeState: keyOf,
  });
  const pathOf = (from, steps) => ({
    model,
    rules,
    state: steps.at(-1).state,
    steps: [{ event: { type: "xstate.init" }, state: from }, ...steps],
  });
  const edgesFrom = new Map();
  for (const { state, event, nextState } of model.getAdjacencyList()) {
    edgesFrom.set(state, [...(edgesFrom.get(state) ?? []), { event, state: nextState }]);
  }
  const edgePaths = [...edgesFrom].flatMap(([from, edges]) => {
    const refused = edges.filter(({ state }) => state === from);
    const taken = edges.filter(({ state }) => state !== from).map((edge) => [edge]);
    return [refused, ...taken].filter((steps) => steps.length > 0).map((steps) => pathOf(from, steps));
  });
  // The library's own shortest paths join states by key, and so leap between positions that only count as one.
  const wayTo = new Map([[opening, []]]);
  for (const [from, edges] of edgesFrom) {
    for (const edge of edges.filter(({ state }) => state !== from && edgesFrom.has(state))) {
      wayTo.set(edge.state, [...wayTo.get(from), edge]);
    }
  }
  const states = [...edgesFrom.keys()];
  const games = states.filter((state) => state.matches("over")).map((end) => pathOf(opening, wayTo.get(end)));
  return { name, seats, rules, states, edgePaths, games };
}
