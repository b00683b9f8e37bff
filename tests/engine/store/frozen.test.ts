import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { historyOf } from "../../../src/engine/runner/history.ts";
import { realDisk } from "../../../src/engine/store/disk.ts";
import { sheetOf } from "../../../src/engine/store/results.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { goTo, stage } from "../../support/stage.ts";

const SAMPLE = "tests/saves/games-1";
const FINISHED = "2030-01-01-090100-iikoq";
const sheet = readFileSync(join(SAMPLE, "games", `${FINISHED}.sheet`), "utf8");

async function opened(sample = SAMPLE) {
  const folder = scratchFolder();
  cpSync(sample, folder, { recursive: true });
  return stage({ disk: realDisk(folder), questions: [] });
}

it("opens a version 1 game in progress, with its history, the champions and the settings", async () => {
  const on = await opened();
  expect(on.show.hostView()).toMatchObject({
    seq: 56,
    store: { notices: [] },
    settings: { volume: 0.5, calm: true },
    champions: [{ seat: 1, name: "Ann", wins: 1, total: 80 }],
    game: {
      step: "landed",
      paused: "recovered",
      rules: { title: "School fair" },
      spin: { stopped: 12, square: 4 },
      podiums: [
        { reign: { wins: 1 } },
        { name: "Zoë, 東京", score: 1500, earned: 2, captain: "Ben" },
        { computer: "expert" },
      ],
    },
  });
  for (const command of ["redo", "undo", "undo"]) on.must(command);
  expect(on.game().players[1]).toMatchObject({ score: 0, earned: 3 });
});

it("opens a version 1 finished game: its result, and a journal that still gives its score sheet", async () => {
  const { results, journals } = (await opened()).show.store;
  expect(results.record(FINISHED).players[0]).toMatchObject({
    winner: true,
    score: 80,
    prizes: [{ name: "Kite", value: 40 }],
  });
  expect(sheetOf(historyOf(journals.open(journals.files().find(({ id }) => id === FINISHED))))).toBe(sheet);
});

it("replays a version 1 score sheet with its ruleset", () => {
  const { rules, position } = replaySheet(sheet, (name) => loadRuleset(name, join(SAMPLE, "games")));
  expect(rules.rounds[0].prizes).toEqual([{ name: "Kite", value: 40, stock: 1 }]);
  expect(position).toMatchObject({ step: "over", players: [{ score: 80 }, { whammies: 1 }, { score: 0 }] });
});

it("opens version 2 games of six seats, with no buzzers and given spins", async () => {
  const [sample, finished] = ["tests/saves/games-2", "2030-01-01-090000-yii6z"];
  const on = await opened(sample);
  expect(on.show.hostView()).toMatchObject({
    store: { notices: [] },
    champions: [{ seat: 5, name: "Eli", wins: 1, total: 9000 }],
    game: { step: "picking", paused: "recovered", rules: { buzzers: false }, question: { picked: [5, 6] } },
  });
  on.must("resume");
  goTo(on, "tally");
  expect(on.game().players.map(({ earned }) => earned)).toEqual([0, 0, 0, 0, 1, 0]);
  expect(on.runner.game().header.rules.rounds.map(({ spins }) => spins)).toEqual([0, 1]);

  const { results, journals } = on.show.store;
  const kept = readFileSync(join(sample, "games", `${finished}.sheet`), "utf8");
  const { position } = replaySheet(kept, (name) => loadRuleset(name, join(sample, "games")));
  for (const { players } of [results.record(finished), position])
    expect(players.map(({ score }) => score)).toEqual([0, 4600, 0, 3640, 9000, 3000]);
  expect(sheetOf(historyOf(journals.open(journals.files().find(({ id }) => id === finished))))).toBe(kept);
});

it("opens a version 1 lesson: the class, its pupils' phones and their votes", async () => {
  const on = await opened("tests/saves/lesson-1");
  expect(on.show.hostView()).toMatchObject({
    store: { notices: [] },
    setUp: { className: "7B", rules: "whole-class" },
    poll: { answered: 1 },
    rooms: { finish: { shownAs: "9:45 AM" }, lesson: { joiningOpen: true, present: 6 } },
  });
  expect(on.show.hostView().rooms.lesson.joined).toEqual([
    "Ada Quill",
    "Dev Tarn",
    "Cleo Sable",
    "Ben Rooke",
  ]);
  const { pupils } = on.must({ type: "game-report", game: on.game().id });
  expect(pupils.map(({ name, team, share }) => [name, team, share])).toEqual([
    ["Ada Quill", "Comets", 1],
    ["Ben Rooke", "Foxes", 0],
    ["Cleo Sable", "Foxes", 0],
    ["Dev Tarn", "Foxes", null],
    ["Eli Umber", "Comets", null],
    ["Fay Vesper", "Foxes", null],
    ["Gus Wren", null, null],
  ]);
});
