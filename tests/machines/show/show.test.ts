import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { transition } from "xstate";
import { showChart } from "../../../machines/show/chart.ts";
import { stage } from "../../support/stage.ts";
import { coverageOf } from "../coverage.ts";
import { clockRuns, pathsIn, WORLDS } from "./paths.ts";
import { production } from "./production.ts";

const { tally, goalsOfStart } = coverageOf(showChart);

/** Of the paths that the search finds, those that add a move: an event in a state that it has not met. */
function worthPlaying(paths) {
  const moves = new Set();
  return paths
    .toSorted((a, b) => b.steps.length - a.steps.length)
    .filter(({ steps }) => {
      const before = moves.size;
      for (const [index, { event }] of steps.slice(1).entries()) {
        const { value, context } = steps[index].state;
        moves.add(JSON.stringify([value.game, value.rig, event]));
        moves.add(JSON.stringify([context.pausedBy, event]));
        moves.add(JSON.stringify([value.clock, event]));
      }
      return moves.size > before;
    });
}

const models = WORLDS.map((world) => {
  const { states, paths } = pathsIn(world);
  return { name: world.name, world, states, paths: worthPlaying(paths) };
});

test("the paths enter every state, fire every transition, and see every guard both ways", () => {
  const { missed, counts } = tally(
    models.flatMap(({ paths }) => paths),
    goalsOfStart(),
  );
  console.log(`The show: ${models[0].states + models[1].states} states, ${counts}`);
  expect(missed).toEqual([]);
});

const effectsOf = (state, event) => transition(showChart, state, event)[1].map(({ type }) => type);

/** What the console shows, and whether the game's clock and a practice's light move. */
function observe(on) {
  const { game, practice, workshop } = on.show.hostView();
  const { hops } = on.heard;
  on.clock.advance(250);
  return {
    game: game ? (game.phase === "over" ? "over" : "inPlay") : "idle",
    paused: game?.paused ?? null,
    practice: practice?.kind ?? null,
    checking: workshop.bench !== null,
    clockRuns: on.game()?.deadline?.leftMs < game?.deadline?.leftMs,
    lightRuns: on.heard.hops > hops,
  };
}

function expected(state, world) {
  const { pausedBy, practice } = state.context;
  return {
    game: ["idle", "inPlay", "over"].find((game) => state.matches({ game })),
    paused: pausedBy,
    practice: practice?.kind ?? null,
    checking: state.matches({ rig: "check" }),
    clockRuns: clockRuns(state, world),
    lightRuns: practice?.kind === "spin" && !practice.ruled,
  };
}

test.each(models)("$name, the assembled show follows every path", async ({ world, paths }) => {
  for (const { steps } of paths) {
    const { on, happen } = await production(world);
    const told = [];
    for (const [index, { event, state }] of steps.slice(1).entries()) {
      const before = steps[index].state;
      const where = `after ${JSON.stringify(told.concat(event))}`;
      const { walkUps } = on().heard;
      told.push(event);
      const reply = await happen(event);
      if (reply) assert.equal(reply.ok, before.can(event), `taken or refused, ${where}`);
      assert.deepEqual(on().runner.show.value, state.value, where);
      assert.equal(on().heard.walkUps > walkUps, effectsOf(before, event).includes("offerNextGame"), where);
      assert.deepEqual(observe(on()), expected(state, world), where);
    }
  }
});

test("changing the volume leaves a practice spin running", async () => {
  const on = await stage();
  const hops = [];
  on.show.hopped.listen((hop) => hops.push(hop));
  on.must({ type: "practice-spin", seat: 1 });
  on.must({ type: "settings", volume: 0.2 });
  const before = hops.length;
  on.clock.advance(1000);
  expect(hops.length).toBeGreaterThan(before);
  on.must({ type: "button", seat: 1, button: "stop" });
  on.clock.advance(50);
  expect(on.show.publicView().practice).toMatchObject({ kind: "spin", stop: { square: hops.at(-1).square } });
});
