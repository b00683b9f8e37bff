import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, landOn, stage, toTheBoard } from "../../support/stage.ts";
import { mugRules, winAPrize, winWith } from "../../support/winning.ts";

const HOUR_MS = 3_600_000;
const best = (on) => on.show.publicView().room.leaderboard.map(({ name, score }) => [name, score]);
const mugFace = (on) => on.game().board[1][2];

describe("the day's leaderboard", () => {
  test("ranks today's winners, follows an undo, and empties at local midnight", async () => {
    const on = await stage({ rules: "quick", clock: fakeClock(new Date(2030, 5, 1, 22).getTime()) });
    winWith(on, "Ann", 500);
    winWith(on, "Di", 900);
    winWith(on, "Team", 5000, { className: "7B" });
    winWith(on, "Eve", 700);
    expect(best(on)).toEqual([
      ["Di", 900],
      ["Eve", 700],
      ["Ann", 500],
    ]);
    on.must("undo");
    expect(best(on)).toEqual([
      ["Di", 900],
      ["Ann", 500],
    ]);
    on.must("close-game");
    const told = [];
    on.show.changed.listen((audience) => told.push([audience, best(on)]));
    on.clock.advance(2 * HOUR_MS - 1);
    expect(told).toEqual([]);
    on.clock.advance(1);
    expect(told).toEqual([["all", []]]);
  });

  test("tells nameless winners apart by the time", async () => {
    const on = await stage({ rules: "quick" });
    winWith(on, "Player 1", 500);
    expect(best(on)[0][0]).toMatch(/^Player 1, \d+\D\d\d/);
  });
});

describe("prizes", () => {
  test("leave the board when the last is won, also after a restart, and come back when restocked", async () => {
    const given = { rules: mugRules(2), disk: memoryDisk(), clock: fakeClock() };
    const before = await stage(given);
    winAPrize(before);
    winAPrize(before);
    await before.show.close();
    const on = await stage({ ...given, seed: 2 });
    expect(on.must("list-prizes").stock).toEqual([{ name: "Mug", left: 0 }]);
    winAPrize(on);
    expect(on.position().players[0]).toMatchObject({ score: 800, prizes: [] });
    on.must({ type: "restock", prize: "Mug", left: 5 });
    toTheBoard(on);
    expect(mugFace(on)).toEqual({ kind: "prize", name: "Mug", value: 800 });
  });

  test("go back when the win is undone, and are not taken by a loser", async () => {
    const on = await stage({ rules: mugRules(1) });
    winAPrize(on);
    on.must("undo");
    expect(on.must("list-prizes")).toEqual({ won: [], stock: [{ name: "Mug", left: 1 }] });
    toTheBoard(on, [1, 0, 0]);
    landOn(on, 2, 3);
    on.must({ type: "correct", seat: 2, score: 9000 });
    goTo(on, "over");
    expect(on.must("list-prizes")).toEqual({ won: [], stock: [{ name: "Mug", left: 1 }] });
  });

  test("are owed until ticked off, and a tick outlasts a correction", async () => {
    const on = await stage({ rules: mugRules(9) });
    winAPrize(on);
    const [owed] = on.must("list-prizes").won;
    expect(owed).toMatchObject({ name: "Mug", winner: "Ann", handedOver: false });
    on.must({ type: "hand-over", prizes: [owed.id] });
    on.must({ type: "rename", seat: 1, name: "Anne" });
    expect(on.must("list-prizes")).toMatchObject({
      won: [{ winner: "Anne", handedOver: true }],
      stock: [{ left: 8 }],
    });
    expect(on.send({ type: "hand-over", prizes: ["none"] }).error).toContain("no longer on the list");
    expect(on.send({ type: "restock", prize: "Hat", left: 1 }).error).toContain('no stock of "Hat"');
  });

  test("are counted afresh when the ruleset lists another stock", async () => {
    const disk = memoryDisk();
    winAPrize(await stage({ rules: mugRules(1), disk }));
    const on = await stage({ rules: mugRules(20), disk });
    expect(on.must("list-prizes").stock).toEqual([{ name: "Mug", left: 20 }]);
  });
});

describe("past games", () => {
  test("come a page at a time, each with the sheet that is on the disk", async () => {
    const on = await stage({ rules: mugRules(3) });
    for (const name of ["Ann", "Di", "Eve"]) {
      winWith(on, name, 100);
      on.clock.advance(1000);
    }
    const { games, total } = on.must({ type: "list-games", skip: 1, count: 1 });
    expect([total, games.map((game) => game.players[0].name)]).toEqual([3, ["Di"]]);
    const [{ id }] = games;
    expect(on.must({ type: "game-sheet", game: id })).toEqual({
      sheet: on.disk.read(`games/${id}.sheet`),
      rules: on.disk.read(`games/${id}.toml`),
    });
    expect(on.send({ type: "game-sheet", game: "../settings" }).error).toContain("no stored game");
  });

  test("are not opened by starting up or by a view", async () => {
    const disk = memoryDisk();
    const before = await stage({ rules: "quick", disk });
    winWith(before, "Ann", 100);
    const { id } = before.game();
    winWith(before, "Di", 200);
    const opened = [];
    const read = (path) => opened.push(path) && disk.read(path);
    const on = await stage({ disk: { ...disk, read } });
    expect(best(on)).toHaveLength(2);
    expect(opened.filter((path) => path.includes(id))).toEqual([]);
    opened.length = 0;
    on.show.hostView();
    expect(opened).toEqual([]);
  });
});

test("the rooms' files of format 1 still open", async () => {
  const names = ["classes.json", "finish.json", "leaderboard.json", "prizes.json"];
  const files = names.map((name) => [
    name,
    readFileSync(new URL(`../../saves/rooms-1/${name}`, import.meta.url), "utf8"),
  ]);
  const on = await stage({ rules: mugRules(3), disk: memoryDisk(new Map(files)) });
  const { rooms, store } = on.show.hostView();
  expect(store.notices).toEqual([]);
  expect(rooms).toMatchObject({ classes: ["7B"], finish: { shownAs: "9:40" } });
  expect(on.must({ type: "show-class", className: "7b" })).toMatchObject({
    teams: [{ name: "Comets" }, {}, {}],
    absent: ["Gus Wren"],
  });
  expect(best(on)).toEqual([["Ann", 800]]);
  expect(on.must("list-prizes")).toMatchObject({
    won: [{ name: "Mug", winner: "Ann" }],
    stock: [{ left: 2 }],
  });
});
