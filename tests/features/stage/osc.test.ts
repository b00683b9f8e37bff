import { readFileSync } from "node:fs";
import { encode } from "node-osc";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { OSC_FORMS } from "../../../src/features/stage/osc-commands.ts";
import { commands } from "../../../src/protocol/commands.ts";
import { goTo, landOn, PLAYERS, toTheBoard } from "../../support/stage.ts";
import { nextTurn, wired } from "./wired.ts";

const DESK = { host: "192.0.2.1", port: 9000 };
const failure = (code) => Object.assign(new Error(code), { code });

function faceWhere(on, wanted) {
  const square = on.game().board.findIndex((faces) => faces.some(wanted));
  return [square + 1, on.game().board[square].findIndex(wanted) + 1];
}

describe("OSC out", () => {
  test("a show with nothing set up opens no socket", async () => {
    const on = await wired(null);
    toTheBoard(on);
    expect(on.network.sockets).toEqual([]);
  });

  test("every cue goes out with its seat and amount, and undo and redo send none", async () => {
    const on = await wired({ oscOut: [DESK] });
    const cues = [];
    on.show.cued.listen((more) => cues.push(...more));
    toTheBoard(on);
    on.must({ type: "correct", seat: 1, score: 750 });
    on.must({ type: "correct", seat: 2, score: 750 });
    on.must({ type: "correct", seat: 3, score: 750 });
    const { turn } = on.game();
    landOn(on, ...faceWhere(on, ({ kind }) => kind === "whammy"));
    const heard = on.heard();
    expect(heard.map(([address]) => address)).toEqual(cues.map(({ name }) => `/bigboard/${name}`));
    expect(heard.slice(0, 2)).toEqual([
      ["/bigboard/game", 0, 0],
      ["/bigboard/round", 0, 1],
    ]);
    expect(heard).toContainEqual(["/bigboard/whammy", turn, 750]);
    for (const command of ["undo", "redo"]) on.must(command);
    expect(on.heard()).toEqual([]);
  });

  test("a restart sends no cue again", async () => {
    const before = await wired({ oscOut: [DESK] });
    toTheBoard(before);
    const on = await wired(null, { disk: before.disk });
    on.clock.advance(10_000);
    expect(on.heard()).toEqual([]);
    on.must("resume");
    expect(on.heard()).toEqual([["/bigboard/resume", 0, 0]]);
  });

  test("another address has only the arguments written for it, at its own destination alone", async () => {
    const cues = { game: "/cue/12/start", round: '/cue/r{amount}/go {seat} 0.5 -3 "two words" on' };
    const on = await wired({ oscOut: [{ ...DESK, port: 53_000, cues, onlyThese: true }, DESK] });
    on.must({ type: "new-game", players: PLAYERS });
    on.must("next");
    expect(on.network.sent.filter(({ to }) => to === "192.0.2.1:9000")).toHaveLength(3);
    expect(on.heard("192.0.2.1:53000")).toEqual([
      ["/cue/12/start"],
      ["/cue/r1/go", 0, 0.5, -3, "two words", "on"],
    ]);
    on.must({ type: "stage-test", kind: "oscOut", number: 1, cue: "game" });
    on.must({ type: "stage-test", kind: "oscOut", number: 2 });
    expect(on.heard()).toEqual([["/cue/12/start"], ["/bigboard/test", 0, 0]]);
  });

  test("an amount past 32 bits is sent as the most there is, and a practice says so", async () => {
    const on = await wired({ oscOut: [DESK] });
    on.show.cued.send([{ name: "cash", seat: 1, amount: 2 ** 33, spin: false }]);
    on.must({ type: "practice-spin", seat: 2 });
    expect(on.heard()).toEqual([
      ["/bigboard/cash", 1, 2 ** 31 - 1],
      ["/bigboard/spin", 2, 0, "practice"],
    ]);
  });

  test("a misspelt name and a slow one are reported and hold nothing up, and no late cue is sent", async () => {
    let found = null;
    const names = { slow: new Promise((resolve) => (found = resolve)) };
    const on = await wired(
      { oscOut: ["qlap", "slow", DESK.host].map((host) => ({ ...DESK, host })) },
      { names },
    );
    on.must({ type: "new-game", players: PLAYERS });
    expect(on.heard()).toHaveLength(2);
    on.clock.advance(1000);
    expect(on.view().troubles).toEqual([
      expect.stringContaining("qlap was not found"),
      expect.stringContaining("slow is slow"),
    ]);
    found("192.0.2.2");
    names.qlap = Promise.resolve("192.0.2.3");
    on.clock.advance(3000);
    await nextTurn();
    expect([on.view().troubles, on.heard()]).toEqual([[], []]);
    on.must("next");
    expect(on.heard()).toHaveLength(3);
  });

  test("a destination that refuses is reported until it stops, and a lost network is opened again", async () => {
    const on = await wired({ oscOut: [DESK] });
    const [socket] = on.network.sockets;
    socket.emit("error", failure("ECONNREFUSED"));
    on.clock.advance(60_000);
    on.must({ type: "new-game", players: PLAYERS });
    expect(on.view().troubles).toEqual([expect.stringContaining("Nothing is listening at 192.0.2.1:9000")]);
    on.clock.advance(3000);
    expect(on.view().troubles).toEqual([]);

    socket.emit("error", failure("ENETUNREACH"));
    expect(on.view().troubles).toEqual([expect.stringContaining("(ENETUNREACH)")]);
    on.clock.advance(3000);
    await nextTurn();
    expect([on.view().troubles, on.network.sockets.map(({ open }) => open)]).toEqual([[], [false, true]]);
  });
});

describe("OSC in", () => {
  const listening = (more = {}) => wired({ oscIn: { port: 7879, allow: ["192.0.2.20"] }, ...more });
  const status = (on) => on.view().oscIn.status.text;

  test("is heard from this computer and from the list alone, and never answers", async () => {
    const on = await listening();
    on.say("/bigboard/start-game", [], { address: "192.0.2.21" });
    expect([on.game(), on.view().stranger]).toEqual([null, "192.0.2.21"]);
    on.say("/bigboard/new-game", PLAYERS, { address: "192.0.2.20" });
    on.say("/bigboard/next");
    expect(on.game()).toMatchObject({ step: "ready", podiums: PLAYERS.map((name) => ({ name })) });
    expect(on.network.sent).toEqual([]);
  });

  test("takes no command but those of play, and abandons no game", async () => {
    const on = await listening();
    toTheBoard(on);
    const before = on.show.publicView();
    for (const type of [...Object.keys(commands), "constructor"].filter(
      (name) => !Object.hasOwn(OSC_FORMS, name),
    )) {
      on.say(`/bigboard/${type}`);
      expect(status(on), type).toContain("no such address");
    }
    for (const type of ["new-game", "start-game", "next-game"])
      for (const args of [[], ["abandon"], [true]]) on.say(`/bigboard/${type}`, args);
    expect(on.show.publicView()).toEqual(before);
  });

  test("a button that sends 1 and then 0 acts once, and arguments may stand in the address", async () => {
    const on = await listening();
    const tap = (address) => {
      for (const value of [1, 0]) on.say(address, [{ type: "f", value }]);
    };
    tap("/bigboard/start-game");
    tap("/bigboard/next");
    expect([on.game().step, status(on)]).toEqual(["ready", "Last heard: /bigboard/next 1"]);
    goTo(on, "buzzing");
    tap("/bigboard/buzz/2");
    on.clock.advance(1);
    tap("/bigboard/wrong");
    tap("/bigboard/pick/3");
    on.say("/bigboard/pick", [3, 2]);
    expect(on.position().question).toMatchObject({
      buzzer: 2,
      picks: [
        { seat: 1, choice: 3 },
        { seat: 3, choice: 2 },
      ],
    });
  });

  test("a bundle is taken in order, and what cannot be done is reported", async () => {
    const on = await listening();
    const elements = ["start-game", "next"].map((name) => ({ address: `/bigboard/${name}`, args: [] }));
    on.deliver(encode({ oscType: "bundle", timetag: 0, elements }));
    expect(on.game().step).toBe("ready");
    on.deliver(Buffer.from("next"));
    expect(status(on)).toContain("could not be read");
    on.say("/bigboard/buzz", [9]);
    expect(status(on)).toMatch(/buzz 9.*refused.*seat/);
    on.say("/bigboard/next", [1, 2]);
    expect(status(on)).toContain("too many arguments");
  });

  test("our own cues are not taken for commands", async () => {
    const on = await listening({ oscOut: [{ host: "127.0.0.1", port: 7879 }] });
    on.must({ type: "new-game", players: PLAYERS });
    on.say("/bigboard/pause", [], { port: on.network.sockets.find(({ to }) => to).port });
    expect([on.game().paused, on.view().troubles]).toEqual([
      null,
      [expect.stringContaining("its own OSC port")],
    ]);
  });
});

describe("the set-up", () => {
  test("the first format opens whole", async () => {
    const text = readFileSync(new URL("../../saves/stage-1/stage.json", import.meta.url), "utf8");
    const on = await wired(null, { disk: memoryDisk(new Map([["stage.json", text]])) });
    expect({ format: 1, ...on.view().stored }).toEqual(JSON.parse(text));
    expect(on.network.sockets.map(({ to, port }) => to ?? port)).toEqual([
      "127.0.0.1:53000",
      7879,
      "127.0.0.1:5568",
    ]);
  });

  test("flags are not stored, and one for a stored destination does not double its cues", async () => {
    const flagged = [9000, 9001].map((port) => ({ ...DESK, port, on: true, cues: {}, onlyThese: false }));
    const on = await wired({ oscOut: [DESK] }, { stage: { oscOut: flagged, oscIn: 7000 } });
    on.must({ type: "practice-buzz" });
    expect(on.network.sent.map(({ to }) => to).sort()).toEqual(["192.0.2.1:9000", "192.0.2.1:9001"]);
    expect(JSON.parse(on.disk.read("stage.json"))).toMatchObject({ oscOut: [DESK], oscIn: null });
  });

  test.each([
    [{ oscOut: [{ ...DESK, host: "192.168.1" }] }, "not a name or an IPv4 address"],
    [{ oscOut: [{ ...DESK, host: "192.168.001.050" }] }, "not a name or an IPv4 address"],
    [{ sacn: [{ host: "http://wled.local/" }] }, "not a name or an IPv4 address"],
    [{ oscOut: [{ ...DESK, cues: { whammy: "cue/12/start" } }] }, "Start it with a slash"],
    [{ oscOut: [{ ...DESK, cues: { whammy: "/cue/{player}" } }] }, "Only {seat} and {amount}"],
    [{ oscOut: [DESK, DESK] }, "listed twice"],
    [{ oscIn: { port: 7879, allow: ["*"] } }, "not an IPv4 address"],
    [{ sacn: [{ host: null, firstChannel: 442 }] }, "channels up to 513"],
  ])("%j is refused", async (setUp, why) => {
    const on = await wired(null);
    expect(on.send({ type: "stage", ...setUp }).error).toContain(why);
  });
});
