import { describe, expect, it } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { readJournal } from "../../../src/engine/store/journal-lines.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { goTo, landOn, markedQuestions, PLAYERS, stage, toTheBoard } from "../../support/stage.ts";

const journalPath = (files) => [...files.keys()].findLast((path) => path.endsWith(".journal"));
const restart = (files, options) => stage({ disk: memoryDisk(files), ...options });

async function midGame() {
  const files = new Map();
  const on = await restart(files);
  toTheBoard(on);
  landOn(on, 4, 3);
  on.must({ type: "rename", seat: 1, name: "Zoë 東京" });
  return { files, on, path: journalPath(files) };
}

function win(on, score, players) {
  on.must({ type: "new-game", players });
  on.must({ type: "correct", seat: 2, score });
  goTo(on, "over");
}

describe("after a restart", () => {
  it("the game is back, paused, with its undo history", async () => {
    const { files, on } = await midGame();
    on.must("next");
    on.must("undo");
    const again = await restart(files, { questions: [] });
    expect(again.position()).toEqual(on.position());
    expect(again.game().paused).toBe("recovered");
    expect(again.runner.seq).toBeGreaterThan(on.runner.seq);
    for (const command of ["redo", "undo", "undo", "undo"]) {
      on.must(command);
      again.must(command);
      expect(again.position()).toEqual(on.position());
    }
  });

  it("a spin in flight is back at press-or-pass, unspent", async () => {
    const files = new Map();
    const on = await restart(files);
    toTheBoard(on);
    on.must("next");
    const game = (await restart(files)).game();
    expect(game).toMatchObject({ step: "deciding", interrupted: true, players: on.game().players });
  });

  it("a closed or removed game stays away, and the count does not go down", async () => {
    const { files, on } = await midGame();
    on.must({ type: "new-game", abandon: true });
    const { id } = on.game();
    on.must("close-game");
    expect((await restart(files)).show.publicView()).toMatchObject({ game: null, seq: on.runner.seq });
    on.show.store.removeGames([id]);
    expect([...files.keys()].filter((path) => path.includes(id))).toEqual([]);
    expect((await restart(files)).show.publicView()).toMatchObject({ game: null, seq: on.runner.seq });
  });
});

it("writes a step before any screen hears of it", async () => {
  const { files, on, path } = await midGame();
  const written = [];
  on.show.changed.listen(() => written.push(readJournal(files.get(path), 1).seq));
  on.must("next");
  expect(new Set(written)).toEqual(new Set([on.runner.seq]));
});

describe("a journal", () => {
  it("cut at any byte of its last line loses that line alone", async () => {
    const files = new Map();
    const on = await restart(files, { questions: markedQuestions(8) });
    on.must("new-game");
    on.must("next");
    on.must({ type: "rename", seat: 1, name: "Zoë 東京" });
    const path = journalPath(files);
    const whole = readJournal(files.get(path), 1);
    const bytes = Buffer.from(files.get(path));
    const start = bytes.lastIndexOf("\n", -2) + 1;
    for (let cut = start; cut < bytes.length - 1; cut++) {
      const { game, damagedLine, seq } = readJournal(bytes.subarray(0, cut).toString(), 1);
      expect([game.entries.length, damagedLine, seq]).toEqual([
        whole.game.entries.length - 1,
        null,
        on.runner.seq - 1,
      ]);
    }
    expect(readJournal(bytes.subarray(0, -1).toString(), 1)).toEqual(whole);
  });

  it("that was cut takes new lines, and opens again", async () => {
    const { files, path } = await midGame();
    files.set(path, files.get(path).slice(0, -30));
    const again = await restart(files);
    again.must({ type: "rename", seat: 3, name: "Dee" });
    const third = await restart(files);
    expect([third.position(), third.show.hostView().store.notices]).toEqual([again.position(), []]);
  });

  it.each([
    ["a changed digit", (lines, at) => lines.with(at, lines[at].replace('"score":1500', '"score":9500'))],
    ["a lost line", (lines, at) => lines.toSpliced(at, 1)],
    ["zeros", (lines, at) => lines.with(at, "\0".repeat(300))],
  ])("with %s is reported, kept, and opened at the last good position", async (_, damage) => {
    const { files, on, path } = await midGame();
    const lines = files.get(path).split("\n");
    const at = lines.findIndex((line) => line.includes('"score":1500'));
    const damaged = damage(lines, at).join("\n");
    files.set(path, damaged);
    const again = await restart(files);
    expect(again.show.hostView().store.notices).toEqual([
      expect.stringContaining(`damaged at line ${at + 1}`),
    ]);
    expect(files.get(`${path}.damaged-1`)).toBe(damaged);
    expect(again.game()).toMatchObject({ step: "deciding", paused: "recovered" });
    expect(again.runner.seq).toBeGreaterThan(on.runner.seq);
    const third = await restart(files);
    expect([third.position(), third.show.hostView().store.notices]).toEqual([again.position(), []]);
  });

  it("with a damaged first line is put aside", async () => {
    const { files, on, path } = await midGame();
    files.set(path, `x${files.get(path)}`);
    const { game, seq, store } = (await restart(files)).show.hostView();
    expect([game, store.notices.length, files.has(`${path}.damaged-1`)]).toEqual([null, 1, true]);
    expect(seq).toBeGreaterThanOrEqual(on.runner.seq);
  });
});

it("leaves a file from a newer release alone", async () => {
  const files = new Map([["champions.json", '{"format":2}']]);
  await expect(restart(files)).rejects.toThrow(/champions.json was written by a newer bigboard/);
  expect([...files.values()]).toEqual(['{"format":2}']);
});

describe("champions", () => {
  it("return, add up and retire past the cap", async () => {
    const on = await stage();
    win(on, 30_000, PLAYERS);
    win(on, 10_000);
    expect(on.show.publicView().champions).toEqual([{ seat: 2, name: "Bo", wins: 2, total: 40_000 }]);
    win(on, 50_000, ["Dee", "bo", "Eve"]);
    expect(on.game().podiums[1].crown).toEqual({ wins: 3, total: 75_000, retired: true });
    expect(on.show.publicView().champions).toEqual([]);
  });

  it("count a game once, through undo, redo and restarts", async () => {
    const files = new Map();
    const on = await restart(files);
    win(on, 1000, PLAYERS);
    win(on, 500);
    const sheet = `games/${on.game().id}.sheet`;
    on.must("undo");
    expect([on.show.publicView().champions[0].total, files.has(sheet)]).toEqual([1000, false]);
    on.must("redo");
    await restart(files);
    expect((await restart(files)).show.publicView().champions).toMatchObject([{ wins: 2, total: 1500 }]);
    expect(files.has(sheet)).toBe(true);
  });

  it.each([{ rules: "classroom" }, { className: "5b" }])(
    "keep the title through a game with %j",
    async (game) => {
      const on = await stage();
      win(on, 1000, PLAYERS);
      on.must({ type: "new-game", ...game });
      goTo(on, "over");
      expect(on.show.publicView().champions).toMatchObject([{ name: "Bo", wins: 1 }]);
    },
  );
});

it("keeps a user's ruleset beside its score sheet", async () => {
  const on = await stage({ rules: { ...loadRuleset("tv"), unit: "sweets" } });
  win(on, 5, PLAYERS);
  const { id } = on.game();
  expect(on.disk.read(`games/${id}.sheet`)).toMatch(`rules ${id}.toml\n`);
  expect(on.disk.read(`games/${id}.toml`)).toMatch('unit = "sweets"');
});

it("plays on over a full disk, says so, and saves everything once it can", async () => {
  const files = new Map();
  const sound = memoryDisk(files);
  let full = false;
  const unlessFull = (write) => (path, text) => {
    if (!full) return write(path, text);
    if (write === sound.append) write(path, text.slice(0, 40));
    throw Object.assign(new Error("ENOSPC"), { errno: -28 });
  };
  const on = await stage({
    disk: { ...sound, write: unlessFull(sound.write), append: unlessFull(sound.append) },
  });
  on.must("new-game");
  full = true;
  goTo(on, "over");
  win(on, 700, PLAYERS);
  on.clock.advance(5000);
  expect(on.show.hostView().store.failing).toMatch(/no space left.*promise.*is off/);
  full = false;
  on.clock.advance(1000);
  expect(on.show.hostView().store.failing).toBe(null);
  expect([...files.keys()].filter((path) => path.endsWith(".sheet"))).toHaveLength(2);
  expect((await restart(files)).show.publicView()).toMatchObject({
    game: on.game(),
    champions: [{ total: 700 }],
  });
});
