import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { runProgram, startShow } from "../support/program.ts";
import { scratchFolder } from "../support/scratch.ts";

const BANK = [
  "question,answer,wrong 1,wrong 2",
  ...Array.from({ length: 8 }, (_, n) => `${n} + 10?,${n + 10},${n + 30},${n + 50}`),
];

it("plays a demo on the emulated rig, and leaves a score sheet that replays to the same result", async () => {
  const folder = scratchFolder({ "bank.csv": BANK.join("\n") });
  const demo = "--demo --games 1 --speed 60 --rig emulated --questions".split(" ");
  const show = await startShow(join(folder, "data"), [...demo, join(folder, "bank.csv")]);
  const asked = new Set();
  const { game } = await vi.waitUntil(
    async () => {
      const state = await show.state();
      if (state.game.question) asked.add(state.game.question.text.replace(/^\d/, "n"));
      return state.game.phase === "over" && state;
    },
    { interval: 5, timeout: 170_000 },
  );
  expect((await show.ended).code).toBe(0);
  expect([...asked]).toEqual(["n + 10?"]);
  const games = join(folder, "data", "games");
  const sheets = readdirSync(games).filter((name) => name.endsWith(".sheet"));
  const replayed = await runProgram(["replay", "--json", ...sheets.map((name) => join(games, name))]);
  expect(game).toMatchObject({ ...JSON.parse(replayed.stdout), phase: "over" });
});

it("builds the emulated rig for as many seats as the demo has", async () => {
  const show = await startShow(scratchFolder(), "--demo --seats 6 --rig emulated".split(" "));
  const headers = { authorization: `Bearer ${show.urls.key}` };
  const { workshop } = await (await fetch(new URL("/api/host", show.urls.board), { headers })).json();
  expect([workshop.prop.buttons.at(-1), workshop.prop.lamps.length]).toMatchObject([
    { seat: 6, pin: "D10" },
    6,
  ]);
});

it.each([
  ["emulated", true, { seats: [], time: null }],
  ["none", false, null],
])("with --rules prop and --rig %s, Auto-host is %s", async (rig, autoHost, joining) => {
  const show = await startShow(scratchFolder(), ["--rules", "prop", "--rig", rig]);
  expect(await show.state()).toMatchObject({ settings: { autoHost }, room: { joining } });
});

describe("bad input gets one clear line and a non-zero exit", () => {
  async function refusal(args) {
    const { code, stdout, stderr } = await runProgram([
      "play",
      "--no-open",
      "--rig",
      "none",
      "--port",
      "0",
      ...args,
    ]);
    expect([code, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
    return stderr;
  }

  it.each([
    [["--questions", "no-such.csv"], /no-such\.csv/],
    [["--questions", "tests"], /tests.*(folder|directory)/],
    [["--rules", "darts"], /no ruleset "darts".*tv-1983/],
    [["--rules", "no-such.toml"], /no-such\.toml.*no such file/],
    [["--demo", "--seats", "7"], /--seats.*from 1 to 6/],
    [["--speed", "fast"], /--speed.*Give a number/],
  ])("%j", async (args, message) => {
    expect(await refusal(["--data", scratchFolder(), ...args])).toMatch(message);
  });

  it("a port or a data folder in use, though not by a dead process", async () => {
    const folder = scratchFolder();
    const first = await startShow(folder);
    const { port } = new URL(first.urls.board);
    expect(await refusal(["--data", scratchFolder(), "--port", port])).toMatch(port);
    expect(await refusal(["--data", folder])).toMatch("Another bigboard is using");
    await first.send({ type: "new-game" });
    first.child.kill("SIGKILL");
    await first.ended;
    expect(await refusal(["--data", folder, "--demo"])).toMatch("holds an unfinished game");
  });
});

it("replays each sheet in order, and exits 1 if one is refused", async () => {
  const folder = scratchFolder({
    "good.sheet": Buffer.from("\uFEFFrules mine.toml\r\nquestion buzz-right - right\r\n", "utf16le"),
    "mine.toml": 'extends = "tv"\n[round1]\nquestions = 1',
    "bad.sheet": "rules tv\n\npass 1",
  });
  const { code, stdout } = await runProgram([
    "replay",
    "--json",
    ...["bad", "none", "good"].map((name) => join(folder, `${name}.sheet`)),
  ]);
  expect(code).toBe(1);
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
    { line: 3 },
    { line: 0 },
    { phase: "board", turn: 3 },
  ]);
});
