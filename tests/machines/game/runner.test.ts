import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { toPosition } from "../../../machines/game/advance.ts";
import { tally } from "./coverage.ts";
import { spinFor } from "./examples.ts";
import { MODELS, modelOf } from "./paths.ts";
import { production, seatPhones } from "./production.ts";
import { checkHost, checkPhone, checkRoom, leakedMarks } from "./shown.ts";
import { checkTwinCues, checkTwins } from "./twins.ts";

const models = MODELS.map(([name, seats]) => {
  const { states, edgePaths, games } = modelOf(name, seats);
  // Round 2 differs in its faces alone, which three seats try.
  const edges = edgePaths.filter(({ steps }) => seats === 3 || steps[0].state.context.game.round === 1);
  return { name, seats, states, edgePaths, paths: [...edges, ...games] };
});

test("the paths enter every state, fire every transition, and see every guard both ways", () => {
  const { missed, counts } = tally(models.flatMap((model) => model.paths));
  console.log(
    `Over ${models.length} models: ${models.flatMap((model) => model.states).length} positions, ${counts}`,
  );
  expect(missed).toEqual([]);
});

describe.each(models)("$name with $seats seats", ({ seats, paths }) => {
  test("the runner follows every path, and each role is shown its own part", async () => {
    const on = await production();
    const phones = await seatPhones(on);
    const checked = new Set();
    let steps = 0;
    const check = (position, rules, state) => {
      // Many paths start from one state, and a refused event leaves the show in it.
      if (checked.has(state)) return;
      checked.add(state);
      const seat = (steps++ % Math.min(3, seats)) + 1;
      const [room, phone] = [on.show.publicView(), on.show.phoneView(phones[seat - 1])];
      checkRoom(room, position, rules);
      checkRoom(phone, position, rules);
      checkPhone(phone, position, rules, seat, on.show.hostView().prompt);
      checkHost(on.show.hostView(), position);
      assert.deepEqual(leakedMarks(JSON.stringify([room.game.question, phone]), position), []);
    };
    for (const path of paths) {
      await on.play(path, { check });
      const { event, state } = path.steps.at(-1);
      if (event.type !== "STOP") continue;
      const { hops } = spinFor(path.rules, state.context.game.round);
      assert.deepEqual(
        on.lights,
        hops.slice(0, event.hop + 1),
        "the screens got the hops that were lit, no more",
      );
    }
    expect(checked.size).toBe(new Set(paths.flatMap((path) => path.steps.map((step) => step.state))).size);
  });
});

// What is secret does not depend on the number of seats.
describe.each(models.filter(({ name, seats }) => seats === 3 || name === "whole-class"))(
  "$name",
  ({ edgePaths, states }) => {
    test("in no position can the room or a phone tell the secrets from any others", async () => {
      expect(await checkTwins(states)).toEqual([]);
    });

    test("the cues of a move tell nothing of the answer, the verdict or a pick", async () => {
      expect(await checkTwinCues(edgePaths)).toEqual([]);
    });
  },
);

test("the twin shows catch a verdict planted in the cues of a move", async () => {
  const judged = models[0].edgePaths.filter(({ steps }) => steps[1]?.event.type === "JUDGE");
  expect(await checkTwinCues(judged, (show) => show.hostView().secret.verdict)).not.toEqual([]);
});

test.each([
  ["question", (show) => show.hostView().secret.question.category],
  ["picture", (show) => show.hostView().secret.question.picture],
  ["answer", (show) => show.hostView().secret.question.answer],
  ["verdict", (show) => show.hostView().secret.verdict === "right"],
  ["pick", (show) => show.hostView().secret.picks[0].choice],
  ["key", (show) => show.hostView().phones.consoleUrl],
])("the twin shows catch a planted leak of the %s", async (secret, leak) => {
  const fits = ({ step, question }) =>
    secret === "question" ? step === "ready" : step === "picking" && question.verdict && question.picks[0];
  const state = models[0].states.find((snapshot) => fits(toPosition(snapshot)));
  expect(await checkTwins([state], leak)).not.toEqual([]);
});
