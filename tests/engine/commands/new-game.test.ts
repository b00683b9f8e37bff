import { describe, expect, it } from "vitest";
import { loadRuleset, shippedRulesetNames } from "../../../src/formats/rulesets/load.ts";
import { stage } from "../../support/stage.ts";

/** Saves `tv` with the faces of round 2 changed, and gives the reply to a new game on it. */
async function newGameOn(faceFor) {
  const on = await stage();
  const draft = on.must({ type: "open-ruleset", name: "tv" });
  const squares = Object.entries(draft.round2.squares).map(([square, faces]) => [
    square,
    faces.map((face, index) => faceFor(face, Number(square), index)),
  ]);
  const ruleset = {
    ...draft,
    title: "Odd",
    round2: { ...draft.round2, squares: Object.fromEntries(squares) },
  };
  const rules = on.must({ type: "save-ruleset", ruleset });
  const reply = on.send({ type: "new-game", rules });
  expect(on.must({ type: "open-ruleset", name: rules }).round2).toEqual(ruleset.round2);
  expect(on.must({ type: "check-ruleset", ruleset }).unplayable).toBe(reply.error ?? null);
  expect(on.game() !== null).toBe(reply.ok);
  return reply;
}

describe("a board that cannot end is refused for a new game, and still opens in the editor", () => {
  it.each([
    ["nothing but 500+", () => "500+", /round 2.*never end/],
    ["500+ and moves", (face) => (face === "big-bucks" ? face : "500+"), /round 2.*never end/],
    ["nothing but Add-A-One", () => "add-a-one", /5\d Add-A-One and Double faces/],
    ["nothing but Double", () => "double+", /Add-A-One and Double faces/],
  ])("%s", async (_, faceFor, cause) => {
    expect((await newGameOn(faceFor)).error).toMatch(cause);
  });

  it.each([
    ["one Whammy among extra spins", (_, square, index) => (square + index === 1 ? "W" : "500+")],
    ["six Add-A-Ones", (face, square) => (square === 2 || square === 3 ? "add-a-one" : face)],
  ])("but %s is played", async (_, faceFor) => {
    expect(await newGameOn(faceFor)).toEqual({ ok: true });
  });

  it.each(shippedRulesetNames())("and so is %s", async (name) => {
    const on = await stage({ rules: loadRuleset(name) });
    expect(on.send({ type: "new-game" })).toEqual({ ok: true });
  });
});
