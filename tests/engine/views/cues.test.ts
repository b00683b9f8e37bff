import { describe, expect, test } from "vitest";
import { toPosition } from "../../../machines/game/advance.ts";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { modelOf } from "../../machines/game/paths.ts";
import { production } from "../../machines/game/production.ts";
import { served } from "../../server/served.ts";
import { goTo, landOn, PLAYERS, stage, toTheBoard } from "../../support/stage.ts";

const NEW_GAME = { type: "new-game", players: PLAYERS };

/** Gives a function that hands over the cues heard since it was last called. */
function listenTo(on) {
  const heard = [];
  on.show.port.onCues((cues) => heard.push(...cues));
  return () => heard.splice(0);
}

const brief = (cues) => cues.map(({ name, seat }) => (seat === null ? name : `${name} ${seat}`)).join(", ");

function buzz(on, seat) {
  on.must({ type: "button", seat, button: "buzzer" });
  on.clock.advance(400);
}

describe("the question half", () => {
  test("each step has its cues, once and in order", async () => {
    const on = await stage();
    const taken = listenTo(on);
    for (const [command, cues] of [
      [NEW_GAME, "game, round"],
      ["next", "ready"],
      ["show-question", "question"],
      [{ type: "rename", seat: 1, name: "Di" }, ""],
      ["open-buzzers", "buzzers-open"],
      [() => buzz(on, 2), "buzz 2"],
      [() => buzz(on, 1), ""],
      ["pause", "pause"],
      ["resume", "resume"],
      [{ type: "answer", seat: 2 }, "answer 2"],
      [{ type: "judge", text: "a guess" }, "choices"],
      // An overruled verdict lists other choices.
      [{ type: "judge", right: true }, "choices"],
      [{ type: "pick", seat: 3, choice: 2 }, "pick 3"],
      [{ type: "pick", seat: 1, choice: 1 }, "pick 1, picks-in"],
    ]) {
      if (typeof command === "function") command();
      else on.must(command);
      expect(brief(taken()), JSON.stringify(command)).toBe(cues);
    }
    on.must("reveal");
    expect(taken()).toEqual([{ name: "reveal", seat: null, earners: [1, 2] }]);
  });

  test("an answer that is judged in one go is still an answer, and silence is a time-up", async () => {
    const on = await stage();
    on.must(NEW_GAME);
    const taken = listenTo(on);
    for (const [buzzer, command, cues] of [
      [1, { type: "judge", text: "a guess" }, "answer 1, choices"],
      [3, "time-up", "time-up 3, choices"],
      [null, "time-up", "time-up, choices"],
    ]) {
      goTo(on, "buzzing");
      if (buzzer) buzz(on, buzzer);
      taken();
      on.must(command);
      expect(brief(taken())).toBe(cues);
    }
  });
});

describe("the board half", () => {
  test.each([
    ["cash", [4, 3], [{ name: "cash", seat: 1, amount: 1500, spin: false }]],
    ["cash and a spin", [18, 1], [{ name: "cash", seat: 1, amount: 100, spin: true }]],
    ["a prize", [2, 3], [{ name: "prize", seat: 1, amount: expect.any(Number), prize: expect.any(String) }]],
    ["a Whammy", [1, 2], [{ name: "whammy", seat: 1, amount: 700 }]],
    ["Add-A-One", [5, 2], [{ name: "cash", seat: 1, amount: 1000, spin: false }]],
    ["Move One", [1, 3], [{ name: "offer", seat: 1 }]],
    [
      "Big Bucks",
      [12, 3, [{ square: 4, face: 1 }]],
      [
        { name: "move", seat: 1 },
        { name: "cash", seat: 1, amount: 1000, spin: false },
      ],
    ],
  ])("a stop on %s", async (_, stop, cues) => {
    const on = await stage();
    toTheBoard(on);
    on.must({ type: "correct", seat: 1, score: 700 });
    const taken = listenTo(on);
    landOn(on, ...stop);
    const [spin, pause, resume] = [{ name: "spin", seat: 1 }, { name: "pause" }, { name: "resume" }];
    expect(taken()).toMatchObject([spin, pause, ...cues, resume]);
  });

  test("a pass, a player put out, the winners and the game put away", async () => {
    const on = await stage();
    toTheBoard(on, [2, 3, 4]);
    on.must({ type: "correct", seat: 2, score: 900, whammies: 3 });
    const taken = listenTo(on);
    on.must({ type: "pass", seat: 1 });
    expect(taken()).toEqual([
      { name: "pass", seat: 1, to: 2, amount: 2 },
      { name: "turn", seat: 2 },
    ]);
    landOn(on, 1, 2);
    expect(brief(taken())).toBe("spin 2, pause, whammy 2, out 2, resume");
    on.must({ type: "correct", seat: 3, earned: 0 });
    goTo(on, "over");
    expect(brief(taken().slice(-2))).toBe("winner 1, winner 3");
    on.must("close-game");
    expect(brief(taken())).toBe("attract");
  });
});

test("in every position of the model, a repair that leaves the step as it was repeats none of its cues", async () => {
  const on = await production();
  const taken = listenTo(on);
  const repairs = modelOf("tv").edgePaths.filter(({ steps }) =>
    ["RENAME", "CORRECT", "TRIM"].includes(steps[1]?.event.type),
  );
  const repeated = new Set();
  for (const { steps } of repairs.filter(({ steps }) => steps[0].state !== steps[1].state)) {
    on.startAt(steps[0].state);
    const arrival = taken().map((cue) => JSON.stringify(cue));
    on.runner.step({}, [steps[1].event]);
    for (const cue of taken().filter((made) => arrival.includes(JSON.stringify(made))))
      repeated.add(`${steps[1].event.type} at ${toPosition(steps[0].state).step}: ${cue.name}`);
  }
  expect(repairs.length).toBeGreaterThan(100);
  expect([...repeated]).toEqual([]);
});

test("a step is in the journal, and in the view, before its cues are heard", async () => {
  const files = new Map();
  const on = await stage({ disk: memoryDisk(files) });
  const seen = [];
  let shown = null;
  on.show.port.onChange(() => {
    shown = on.game().step;
  });
  on.show.port.onCues(() => seen.push({ files: new Map(files), step: on.position().step, shown }));
  on.must(NEW_GAME);
  goTo(on, "revealed");
  expect(seen.map(({ step }) => step).join()).toBe("intro,ready,reading,buzzing,picking,picked,revealed");
  for (const { files: saved, step, shown: viewed } of seen)
    expect([(await stage({ disk: memoryDisk(saved) })).position().step, viewed]).toEqual([step, step]);
});

test("undo, redo, a refused command and a restart make no cue", async () => {
  const files = new Map();
  const on = await stage({ disk: memoryDisk(files) });
  toTheBoard(on);
  landOn(on, 1, 2);
  const taken = listenTo(on);
  for (const command of ["undo", "undo", "redo", "redo"]) on.must(command);
  expect(on.send({ type: "reveal" }).ok).toBe(false);
  expect(taken()).toEqual([]);

  const again = await served({ disk: memoryDisk(files) });
  const board = await again.board();
  again.must("resume");
  await board.settle();
  expect(board.view().game.step).toBe("landed");
  expect(board.all("cue")).toEqual([{ kind: "cue", cue: { name: "resume", seat: null } }]);
});

test("a practice's cues say that they do not count", async () => {
  const on = await stage();
  const taken = listenTo(on);
  on.must("practice-buzz");
  buzz(on, 3);
  buzz(on, 1);
  expect(taken()).toEqual([
    { name: "buzzers-open", seat: null, practice: true },
    { name: "buzz", seat: 3, practice: true },
  ]);
});

test("every page gets each cue once, after the view that it belongs to, and a late page gets none", async () => {
  const on = await served();
  const pages = [await on.board(), await on.host(), await on.phone("Ann")];
  on.must(NEW_GAME);
  goTo(on, "buzzing");
  await Promise.all(pages.map((page) => page.settle()));
  buzz(on, 2);
  const late = await on.board();
  await Promise.all([...pages, late].map((page) => page.settle()));
  for (const page of pages) {
    expect(brief(page.all("cue").map(({ cue }) => cue))).toBe(
      "game, round, ready, question, buzzers-open, buzz 2",
    );
    expect(page.heard.filter(({ kind }) => kind === "view" || kind === "cue").slice(-2)).toMatchObject([
      { kind: "view", view: { game: { step: "answering" } } },
      { kind: "cue", cue: { name: "buzz", seat: 2 } },
    ]);
  }
  expect(late.all("cue")).toEqual([]);
});
