import { expect, test } from "vitest";
import { scenePicture, seatColour } from "../../../src/rig/ring/scenes.ts";
import { goTo, PLAYERS, toTheBoard } from "../../support/stage.ts";
import { wired } from "./wired.ts";

const STRIP = { host: "192.0.2.1" };

/** By E1.31's table 4-1. The whole game's test has tshark read them instead. */
const framesOf = (on) =>
  on.network.sent.map(({ at, to, bytes }) => ({
    at,
    to,
    cid: bytes.toString("hex", 22, 38),
    priority: bytes[108],
    sequence: bytes[111],
    ended: bytes[112] === 0x40,
    universe: bytes.readUInt16BE(113),
    levels: [...bytes.subarray(126)],
  }));
const light = (levels, index) => levels[3 * index] + levels[3 * index + 1] + levels[3 * index + 2];
const squares = ({ levels }) => Array.from({ length: 18 }, (_, index) => light(levels, index));
const brightest = (frame) => squares(frame).indexOf(Math.max(...squares(frame))) + 1;
const gaps = (frames) => frames.slice(1).map(({ at }, index) => at - frames[index].at);
function shownAfter(on, ms) {
  on.clock.advance(ms);
  return framesOf(on).at(-1);
}

test("a buzz lights the ring and the seat within a frame, and an undo and a restart put them right", async () => {
  const on = await wired({ sacn: [STRIP] });
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, "buzzing");
  on.clock.advance(100);
  on.must({ type: "button", seat: 2, button: "buzzer" });
  const buzzed = shownAfter(on, 23);
  expect(buzzed).toMatchObject({ to: "192.0.2.1:5568", universe: 1, priority: 100 });
  expect(buzzed.levels.slice(0, 3)).toEqual(seatColour(2));
  expect(buzzed.levels.slice(54)).toEqual([0, 0, 0, ...seatColour(2), ...Array(452).fill(0)]);
  on.must("undo");
  expect(Math.max(...shownAfter(on, 23).levels.slice(54))).toBe(0);

  const again = shownAfter(await wired(null, { disk: on.disk }), 23);
  expect(again.levels.slice(0, 54)).toEqual(scenePicture({ kind: "paused" }, false, 0, 0).squares.flat());
  expect(again.cid).toBe(buzzed.cid);
});

test("universe, first channel, priority and LEDs a square are as chosen, and multicast goes to the universe's group", async () => {
  const chosen = { universe: 258, firstChannel: 11, priority: 0, ledsPerSquare: 3 };
  const on = await wired({ sacn: [{ host: null, adapter: "192.0.2.9", ...chosen }] });
  toTheBoard(on);
  const { turn } = on.game();
  const frame = shownAfter(on, 23);
  expect(frame).toMatchObject({ to: "239.255.1.2:5568", universe: 258, priority: 0 });
  expect(on.network.sockets[0].adapter).toBe("192.0.2.9");
  expect(frame.levels.slice(0, 172)).toEqual([
    ...Array(10).fill(0),
    ...Array(54).fill(seatColour(turn)).flat(),
  ]);
  expect(frame.levels.slice(169 + 3 * turn, 172 + 3 * turn)).toEqual(seatColour(turn));
});

test("a group's address given as the adapter's is reported", async () => {
  const on = await wired({ sacn: [{ host: null, adapter: "239.255.0.1" }] });
  expect(on.view().troubles).toEqual([expect.stringContaining("(not an adapter)")]);
});

test("still levels are sent three times and then kept alive, and the stream ends dark with three last packets", async () => {
  const on = await wired({ sacn: [STRIP] });
  on.must({ type: "new-game", players: PLAYERS });
  on.clock.advance(5000);
  const waits = gaps(framesOf(on));
  expect(waits.slice(0, 2)).toEqual([50, 50]);
  expect(waits.slice(2).map((ms) => ms >= 800 && ms <= 1000)).toEqual(Array(5).fill(true));

  await on.finish(on.show.close());
  on.clock.advance(5000);
  const frames = framesOf(on);
  expect(frames.slice(-5).map(({ ended, levels }) => [ended, Math.max(...levels) > 0])).toEqual([
    [false, true],
    [false, false],
    ...Array(3).fill([true, false]),
  ]);
  expect(frames.map(({ sequence }) => sequence)).toEqual([...frames.keys()]);
  expect(Math.min(...gaps(frames))).toBeGreaterThanOrEqual(1000 / 44);
});

test("at any speed it keeps to 44 frames a second, and the square awarded goes out though the host hurries on", async () => {
  const on = await wired({ sacn: [STRIP] }, { speed: 20 });
  toTheBoard(on, [30, 30, 30]);
  let landings = 0;
  while (landings < 8) {
    const { step, spin } = on.game();
    if (step === "spinning") on.clock.advance(100);
    on.must(on.show.hostView().prompt.options[0].command);
    if (step === "landed") {
      const sent = on.network.sent.length;
      on.clock.runUntil(() => on.network.sent.length > sent);
      expect(brightest(framesOf(on).at(-1))).toBe(spin.square);
      landings++;
    }
    if (step === "spinning") on.clock.runUntil(() => on.game().step !== "spinning");
  }
  expect(Math.min(...gaps(framesOf(on)))).toBeGreaterThanOrEqual(1000 / 44);
});

test.each([false, true])(
  "with calm %s, a light that keeps coming back flashes three times a second at most",
  async (calm) => {
    const on = await wired({ sacn: [STRIP] }, { settings: { calm } });
    const { spin } = on.rig;
    on.rig.spin = (window, ...rest) =>
      spin(Object.assign(window, { schedule: window.schedule.map((_, hop) => 1 + (hop % 2) * 5) }), ...rest);
    on.must({ type: "practice-spin", seat: 1 });
    on.clock.advance(5000);
    const frames = framesOf(on).filter((frame) => squares(frame)[17] === 0);
    const dark = frames.filter(
      (frame, index) => index > 0 && !squares(frame)[0] && squares(frames[index - 1])[0],
    );
    expect(new Set(frames.map(brightest))).toEqual(new Set([1, 6]));
    for (const { at } of dark)
      expect(dark.filter((next) => next.at >= at && next.at < at + 1000).length).toBeLessThan(4);
    expect(Math.max(...frames.flatMap(({ levels }) => levels))).toBe(calm ? 143 : 255);
  },
);

test("a quick run of commands flashes three times a second at most, and holds back no buzz", async () => {
  const on = await wired({ sacn: [STRIP] });
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, "buzzing");
  for (let turn = 0; turn < 50; turn++) {
    on.must(turn % 2 === 0 ? "pause" : "resume");
    on.clock.advance(50);
  }
  const dark = framesOf(on).filter(
    (frame, index, frames) => index > 0 && !squares(frame)[1] && squares(frames[index - 1])[1],
  );
  expect(dark.length).toBeGreaterThan(3);
  for (const { at } of dark)
    expect(dark.filter((next) => next.at >= at && next.at < at + 1000).length).toBeLessThan(4);
  on.must({ type: "button", seat: 2, button: "buzzer" });
  expect(shownAfter(on, 23).levels.slice(0, 3)).toEqual(seatColour(2));
  on.must("pause");
  expect(shownAfter(on, 1000).levels.slice(0, 54)).toEqual(
    scenePicture({ kind: "paused" }, false, 0, 0).squares.flat(),
  );
});

test("the test shows red, green, blue and each square, and gives way to the game", async () => {
  const on = await wired({ sacn: [STRIP] });
  on.must({ type: "stage-test", kind: "sacn", number: 1 });
  expect([400, 800, 800].map((ms) => shownAfter(on, ms).levels.slice(69, 72))).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ]);
  expect([500, 200, 200].map((ms) => brightest(shownAfter(on, ms)))).toEqual([1, 2, 3]);
  on.must({ type: "new-game", players: PLAYERS });
  expect(shownAfter(on, 23).levels.slice(0, 54)).toEqual(
    scenePicture({ kind: "waiting" }, false, 0, 0).squares.flat(),
  );
});

test("a changed output ends its old stream before the new one begins", async () => {
  const on = await wired({ sacn: [STRIP] });
  on.clock.advance(100);
  await on.finish(on.must({ type: "stage", sacn: [{ ...STRIP, priority: 150 }] }));
  on.clock.advance(100);
  const kinds = framesOf(on).map(({ priority, ended }) => (ended ? "end" : priority));
  expect(kinds.filter((kind, index) => kind !== kinds[index - 1])).toEqual([100, "end", 150]);
});
