import { expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { playDemo } from "../../../src/features/demo/demo.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { goTo, PLAYERS, SIX_PLAYERS, stage } from "../../support/stage.ts";
import { winWith } from "../../support/winning.ts";

test.each([[[]], [[...SIX_PLAYERS, "Gil"]]])("players %j get one clear line", async (players) => {
  expect((await stage()).send({ type: "new-game", players })).toEqual({
    ok: false,
    reason: "invalid",
    error: 'The command "new-game" was not understood: players: a game has 1 to 6 seats.',
  });
});

test("a seat that the game lacks is refused by name, and takes no part in a practice", async () => {
  const on = await stage();
  on.must({ type: "new-game", players: ["Ann", "Bo"] });
  on.must("practice-buzz");
  expect(on.show.hostView().prompt.awaited).toEqual([1, 2]);
  goTo(on, "picking");
  for (const command of [
    { type: "button", button: "buzzer" },
    { type: "pick", choice: 1 },
    { type: "correct", score: 5 },
    { type: "practice-spin" },
  ])
    expect(on.send({ ...command, seat: 3 }).error).toBe("There is no seat 3.");
});

test("a game of one seat crowns nobody, leaves the title where it was, and lists no score of 0", async () => {
  const on = await stage();
  winWith(on, "Ann", 900);
  for (const [name, score] of [
    ["Ann", 400],
    ["Zed", 0],
  ]) {
    on.must({ type: "new-game", players: [name] });
    on.must({ type: "correct", seat: 1, score });
    goTo(on, "over");
    expect(on.game()).toMatchObject({ winners: [1], podiums: [{ reign: null, crown: null }] });
  }
  const { champions, room } = on.show.publicView();
  expect(champions).toMatchObject([{ name: "Ann", wins: 1, total: 900 }]);
  expect(room.leaderboard.map(({ score }) => score)).toEqual([900, 400]);
});

test("a game with no questions needs no bank, and refuses what only a question can take", async () => {
  const on = await stage({ rules: "prop", questions: [] });
  on.must({ type: "new-game", players: PLAYERS });
  for (const type of ["show-question", "judge"])
    expect(on.send({ type }).error).toBe("This game has no questions.");
  on.must("next");
  expect(on.game()).toMatchObject({ step: "deciding", players: PLAYERS.map(() => ({ earned: 2 })) });
});

test.each([
  ["quick", 1],
  ["prop", 2],
  ["quick", 6],
  ["whole-class", 5],
])("a demo of %s with %i seats outlasts a restart, and its sheet replays", async (rules, seats) => {
  const files = new Map();
  const open = async () => {
    const on = await stage({ rules, disk: memoryDisk(files), settings: { autoHost: true } });
    void playDemo(on.show.port, 1, seats);
    return on;
  };
  const first = await open();
  first.clock.advance(20_000);
  const on = await open();
  expect(on.game().id).toBe(first.game().id);
  on.clock.runUntil(() => on.position().step === "over");
  const { position } = replaySheet(files.get(`games/${on.game().id}.sheet`), loadRuleset);
  expect(position.players).toHaveLength(seats);
  const players = on.position().players.map(({ name, score, whammies }) => ({ name, score, whammies }));
  expect(position).toMatchObject({ step: "over", players });
});
