import { describe, expect, test } from "vitest";
import { toPosition } from "../../../machines/game/advance.ts";
import { oneOf } from "../../../machines/rules/basics.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { modelOf } from "../../machines/game/paths.ts";
import { production, SETTLE_MS } from "../../machines/game/production.ts";
import { goTo, PLAYERS, SIX_PLAYERS, stage } from "../../support/stage.ts";

const MODES = [false, true].flatMap((autoHost) =>
  [false, true].map((multipleChoice) => ({ autoHost, multipleChoice })),
);

const promptOn = (on) => on.show.hostView().prompt;

/** Sends a command as JSON would carry it. A press is always heard, so it must be seen to count as well. */
function take(on, command) {
  const before = JSON.stringify([on.runner.seq, on.show.publicView().practice]);
  const changed = () => JSON.stringify([on.runner.seq, on.show.publicView().practice]) !== before;
  on.must(JSON.parse(JSON.stringify(command)));
  for (let ms = 0; ms < SETTLE_MS && !changed(); ms += 20) on.clock.advance(20);
  expect(changed(), `${JSON.stringify(command)} takes effect`).toBe(true);
}

const { states } = modelOf("tv");

/** The modes differ only where an answer is given or judged, so elsewhere each takes a share of the positions. */
function statesFor(mode) {
  return states.filter(
    (state, index) =>
      ["answering", "judging"].includes(toPosition(state).step) ||
      index % MODES.length === MODES.indexOf(mode),
  );
}

describe.each(MODES)("auto-host $autoHost, multiple choice $multipleChoice", (settings) => {
  test("each command on offer is accepted as it stands, and `next` does what the marked one does", async () => {
    const on = await production({ settings });
    for (const state of statesFor(settings)) {
      const reachedBy = (command) => {
        on.startAt(state);
        take(on, command);
        return { ...on.position(), window: 0 };
      };
      on.startAt(state);
      const prompt = promptOn(on);
      expect(prompt === null).toBe(toPosition(state).step === "over");
      for (const { command, next } of prompt?.options ?? []) {
        const reached = reachedBy(command);
        if (next) expect(reachedBy({ type: "next" })).toEqual(reached);
      }
    }
  });

  test.each([
    ["tv", 3],
    ["quick", 1],
    ["prop", 2],
    ["whole-class", 6],
  ])("%s with %i seats is finished with the prompt alone", async (rules, seats) => {
    const seed = MODES.indexOf(settings) + 1;
    const on = await stage({ rules, settings, seed });
    const random = seededRandom(seed);
    const asides = [{ type: "pause" }, { type: "practice-buzz" }, { type: "practice-spin", seat: 1 }];
    on.must({ type: "new-game", players: SIX_PLAYERS.slice(0, seats) });
    for (let steps = 0; on.position().step !== "over"; steps++) {
      expect(steps).toBeLessThan(2000);
      // The host may be refused one of these. Whatever comes of it, the prompt leads back into the game.
      if (random(12) === 0) on.send(oneOf(asides, random));
      // Somebody who buzzed in a practice just now would be locked out.
      if (promptOn(on).options[0].command.button === "buzzer") on.clock.advance(2 * SETTLE_MS);
      take(on, oneOf(promptOn(on).options, random).command);
    }
    expect(promptOn(on)).toBeNull();
  });
});

test("the host is offered every answer that the bank lists, and a player's typed words to judge", async () => {
  const on = await stage();
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, "buzzing");
  take(on, { type: "button", seat: 2, button: "buzzer" });
  on.must({ type: "answer", seat: 2, text: "something else" });
  const { awaited, options } = promptOn(on);
  expect(awaited).toEqual([]);
  const verdicts = options.map(({ command }) => {
    on.must(command);
    const { verdict, choices } = on.position().question;
    on.must("undo");
    return `${verdict}: ${choices[0].text}`;
  });
  expect(verdicts).toEqual([
    "wrong: something else",
    "right: right r0r",
    "wrong: wrong x0x",
    "wrong: wrong y0y",
    "wrong: wrong z0z",
  ]);
});
