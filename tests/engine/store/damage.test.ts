import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { PLAYERS, stage, toTheBoard } from "../../support/stage.ts";
import { mugRules, winAPrize, winWith } from "../../support/winning.ts";

const rules = { ...mugRules(3), champions: { wins: 5, cap: null, limit: null } };
const DAY_MS = 86_400_000;
let seed = 0;

const restart = (files, options) => stage({ disk: memoryDisk(files), rules, seed: ++seed, ...options });
const journalOf = (files, id) =>
  [...files.keys()].find((path) => path.includes(id) && path.endsWith(".journal"));
const notices = (on) => on.show.hostView().store.notices;

function flip(text, at) {
  return text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ 1) + text.slice(at + 1);
}

const DAMAGE = {
  "cut in half": (text) => text.slice(0, text.length / 2),
  "cut at the end of a line": (text) => text.slice(0, text.indexOf("\n", text.length / 2) + 1),
  "cut to nothing": () => "",
  "with a bit flipped": (text) => flip(text, Math.floor(text.length / 2)),
  "with a bit flipped in its first line": (text) => flip(text, 50),
};

/** Ann wins a mug and the title, and is handed the mug. */
async function afterAWin() {
  const files = new Map();
  const on = await restart(files);
  winAPrize(on);
  on.must({ type: "hand-over", prizes: on.must("list-prizes").won.map(({ id }) => id), handedOver: true });
  const { id } = on.game();
  return { files, on, id, path: journalOf(files, id) };
}

function resultOf(on, id) {
  const { champions, room } = on.show.publicView();
  return {
    files: ["sheet", "json", "toml"].map((ending) => on.disk.read(`games/${id}.${ending}`)),
    champions,
    leaderboard: room.leaderboard,
    prizes: on.must("list-prizes"),
    games: on.must("list-games"),
    sheet: on.must({ type: "game-sheet", game: id }),
  };
}

describe.each(Object.entries(DAMAGE))("a finished game's journal %s", (_, damage) => {
  test.each([
    ["closed", (on) => on.must("close-game")],
    ["at the winner's screen", () => {}],
    [
      "closed by a release that kept no count",
      (on) => [on.must("close-game"), on.disk.remove("sequence.json")],
    ],
  ])("%s: there is a notice and a copy, and the result stands", async (how, leave) => {
    const { files, on, id, path } = await afterAWin();
    leave(on);
    const before = resultOf(on, id);
    expect(before).toMatchObject({ champions: [{ wins: 1 }], prizes: { stock: [{ left: 2 }] } });
    const damaged = damage(files.get(path));
    files.set(path, damaged);

    const again = await restart(files);
    expect(resultOf(again, id)).toEqual(before);
    expect(notices(again)).toEqual([expect.stringContaining(`${path}.damaged-1`)]);
    expect([files.get(`${path}.damaged-1`), again.game()]).toEqual([damaged, null]);
    if (!how.includes("no count")) expect(again.runner.seq).toBeGreaterThanOrEqual(on.runner.seq);

    const third = await restart(files);
    expect([resultOf(third, id), notices(third), third.game()]).toEqual([before, [], null]);
  });

  test("that is an older one gives its intact sheet, and no report that passes for whole", async () => {
    const { files, on, id, path } = await afterAWin();
    const sheet = on.must({ type: "game-sheet", game: id });
    winWith(on, "Di", 900);
    files.set(path, damage(files.get(path)));
    expect(on.must({ type: "game-sheet", game: id })).toEqual(sheet);
    expect(on.send({ type: "game-report", game: id }).error).toMatch(/journal.*damaged.*score sheet/);
  });
});

test("a correction after the end stands when the journal loses it", async () => {
  const { files, on, id, path } = await afterAWin();
  const uncorrected = files.get(path);
  on.must({ type: "correct", seat: 2, score: 5000 });
  const before = resultOf(on, id);
  files.set(path, uncorrected);
  expect(resultOf(await restart(files), id)).toEqual(before);
});

test("a kill between an undo of the end and the taking back of its result is no damage", async () => {
  const { files, on, id, path } = await afterAWin();
  const killed = new Map(files);
  on.must("undo");
  killed.set(path, files.get(path));
  const again = await restart(killed);
  expect([notices(again), again.game().id, again.show.publicView().champions]).toEqual([[], id, []]);
});

test("an unfinished game's journal that is cut after a clean stop is reported, and seq does not fall", async () => {
  const files = new Map();
  const on = await restart(files);
  toTheBoard(on);
  await on.show.close();
  const path = journalOf(files, on.game().id);
  files.set(path, DAMAGE["cut in half"](files.get(path)));
  const again = await restart(files);
  expect(notices(again)).toEqual([expect.stringContaining("last good position")]);
  expect(again.game().podiums.map(({ name }) => name)).toEqual(PLAYERS);
  expect(again.runner.seq).toBeGreaterThan(on.runner.seq);
});

test("a damaged result is made again from its intact journal", async () => {
  const { files, on, id } = await afterAWin();
  winWith(on, "Di", 900);
  const games = on.must("list-games");
  files.set(`games/${id}.json`, "{");
  expect([on.must("list-games"), on.must("list-games")]).toEqual([games, games]);
  expect(notices(on)).toHaveLength(1);
});

test.each([
  ["yesterday's date, as a Pi does", -DAY_MS, ["Eve", "Di", "Ann"]],
  ["next year's date", 365 * DAY_MS, ["Di", "Ann"]],
])("after a boot with %s, the leaderboard and list-games are right", async (_, wrongMs, leaders) => {
  const files = new Map();
  const noon = new Date(2030, 5, 1, 12).getTime();
  const boot = (date) => restart(files, { rules: "quick", clock: fakeClock(date) });
  const leadersOn = (on) => on.show.publicView().room.leaderboard.map(({ name }) => name);
  const first = await boot(noon);
  winWith(first, "Ann", 500);
  winWith(first, "Di", 900);
  const wrong = await boot(noon + wrongMs);
  winWith(wrong, "Eve", 1000);
  expect(leadersOn(wrong)).toEqual(["Eve"]);

  const mended = await boot(noon + 60_000);
  expect(leadersOn(mended)).toEqual(leaders);
  winWith(mended, "Flo", 100);
  expect(leadersOn(mended)).toEqual([...leaders, "Flo"]);
  const winners = mended.must("list-games").games.map(({ players }) => players[0].name);
  expect(winners).toEqual(["Flo", "Eve", "Di", "Ann"]);
});
