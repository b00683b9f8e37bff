import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { LANGUAGES } from "../../../src/protocol/languages.ts";
import { lineOf, segmentsOf } from "../../../src/rig/extras/segments.ts";
import { seatCall, tuneFor } from "../../../src/rig/extras/tunes.ts";
import { usualPodiums } from "../../../src/rig/wiring.ts";
import { openSpeech } from "../../../src/words/speech.ts";
import { goTo, landOn, toTheBoard } from "../../support/stage.ts";
import { timedGame, wiredBooth } from "./wired.ts";

const lamps = (on, ageMs) => on.picture(ageMs).lamps.flatMap((lit, index) => (lit ? [index + 1] : []));
const spins = (on) => on.game().podiums.map(({ earned, passed }) => earned + passed);

test("a game of three takes about two minutes", async () => {
  const seconds = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((seed) => timedGame(seed, [1, 3, 5])));
  const median = seconds.toSorted((a, b) => a - b)[3];
  expect(median).toBeGreaterThan(90);
  expect(median).toBeLessThan(150);
});

test("the piezo calls a podium when the turn comes to it, and not again while it stays", async () => {
  const on = await wiredBooth();
  on.begin(3, 5);
  while (on.game().turn === 1) {
    on.push(1, "stop");
    on.clock.advance(1000);
  }
  const { cues } = on.shown;
  const calls = cues.flatMap((cue, index) => (cue.name === "turn" ? [tuneFor(cue, cues[index - 1])] : []));
  expect(calls.filter(Boolean)).toEqual([seatCall(3), seatCall(5)]);
  expect(calls.length).toBeGreaterThan(2);
});

test.each(LANGUAGES)("every word of the displays fits them, in %s", async (language) => {
  const { words } = await openSpeech(language);
  for (const word of Object.values(words.displays).map((each) => (each.call ? each(2) : each))) {
    expect(lineOf(segmentsOf(word)).replaceAll(" ", "")).toHaveLength(word.replaceAll(" ", "").length);
  }
});

describe("press to join", () => {
  test("blinks the lamps that are not in, calls each newcomer, and gives the next one time", async () => {
    const on = await wiredBooth();
    expect([on.shown.digits[5], lamps(on, 0), lamps(on, 700)]).toEqual(["Press", [1, 2, 3, 4, 5, 6], []]);
    on.tap(5);
    on.clock.advance(4000);
    on.tap(2);
    on.clock.advance(4000);
    on.tap(2);
    expect([on.game(), lamps(on, 700)]).toEqual([null, [2, 5]]);
    expect(on.shown.digits).toEqual(["Press", "Ready", "Press", "Press", "Ready", "Press"]);
    expect(on.shown.cues.map(({ seat }) => seat)).toEqual([5, 2]);
    on.clock.advance(1000);
    expect(on.shown.digits).toEqual(["", "Round 1", "", "", "Round 1"]);
  });

  test("names a player for their podium, and tells two winners there apart on the leaderboard", async () => {
    const on = await wiredBooth();
    on.begin(4);
    landOn(on, 4, 1);
    on.until("deciding");
    on.must({ type: "walk-away", seat: 1 });
    expect(on.game().podiums.map(({ name }) => name)).toEqual(["Player 4"]);
    expect(on.show.publicView().room.leaderboard[0].name).toMatch(/^Player 4.+\d:\d\d/);
  });

  test("leaves out a podium that comes late, until the next game", async () => {
    const on = await wiredBooth();
    on.begin(4, 6);
    on.tap(1);
    on.clock.advance(1000);
    expect([on.game().step, lamps(on)]).toEqual(["deciding", [4]]);
    on.must("close-game");
    on.begin(1);
    expect([on.game().podiums.length, lamps(on), on.show.hostView().setUp.seats.length]).toEqual([1, [1], 3]);
  });

  test("gives way to a game that the host starts, which has every podium by its number", async () => {
    const on = await wiredBooth();
    on.tap(6);
    on.must({ type: "new-game", players: ["Ann", "Bo"] });
    on.clock.advance(6000);
    expect([on.game().podiums[0].name, lamps(on)]).toEqual(["Ann", [1]]);
  });

  test("is not for a game with questions, a set-up with a computer, or a key", async () => {
    const [quiz, withComputer, byKey] = await Promise.all([{ rules: "quick" }, {}, {}].map(wiredBooth));
    withComputer.must({ type: "set-up-seat", seat: 2, computer: {} });
    expect(withComputer.shown.scene.kind).toBe("attract");
    quiz.tap(5);
    withComputer.tap(5);
    byKey.push(1);
    expect([quiz, withComputer, byKey].map((on) => on.game().podiums.length)).toEqual([3, 3, 3]);
  });

  test("comes back when all have walked off", async () => {
    const on = await wiredBooth();
    on.begin(2, 3);
    on.clock.runUntil(() => on.game() === null);
    expect([on.clock.now() < 90_000, on.shown.digits[0]]).toEqual([true, "Press"]);
  });

  test("opens its stored podiums of format 1", async () => {
    const files = new Map();
    const before = await wiredBooth({ disk: memoryDisk(files) });
    before.begin(1, 3);
    const stored = readFileSync("tests/saves/podiums-1/podiums.json", "utf8");
    files.set("podiums.json", stored.replace(JSON.parse(stored).game, before.game().id));
    const on = await wiredBooth({ disk: memoryDisk(files) });
    expect(on.shown.digits).toEqual(["", "    0. 2.0", "", "", "    0. 2.0"]);
  });
});

describe("one button", () => {
  test("held, passes to the only opponent, and cannot pass back what was passed", async () => {
    const on = await wiredBooth();
    on.begin(3, 5);
    on.hold(3);
    on.clock.advance(800);
    expect([on.shown.digits[2], on.shown.scene.receiver, spins(on)]).toEqual(["Pass", 5, [2, 2]]);
    on.clock.advance(300);
    expect([spins(on), on.shown.scene]).toEqual([[0, 4], { kind: "pass", seat: 5, passer: 3, receiver: 5 }]);
    on.letGo(3);
    on.clock.advance(600);
    on.hold(5);
    on.clock.advance(1500);
    expect([on.game().step, spins(on)]).toEqual(["spinning", [0, 4]]);
  });

  test("let go before the hold counts, spins", async () => {
    const on = await wiredBooth();
    on.begin(3, 5);
    on.hold(3);
    on.clock.advance(700);
    on.letGo(3);
    expect(on.shown.digits[2]).toBe("    0. 2.0");
    on.clock.advance(500);
    expect([on.game().step, spins(on)]).toEqual(["spinning", [2, 2]]);
  });

  test("lights each of five tied opponents in time, and passes to the lit one if it is never let go", async () => {
    const on = await wiredBooth();
    on.begin(1, 2, 3, 4, 5, 6);
    on.clock.advance(2000);
    on.hold(1);
    const lit = new Set();
    on.clock.runUntil(() => lit.add(on.shown.scene.receiver) && on.game().turn !== 1);
    expect([2, 3, 4, 5, 6].filter((podium) => !lit.has(podium))).toEqual([]);
    expect([on.game().pass.seat, on.game().pass.spins]).toEqual([1, 2]);
  });

  test("that is pressed by a key spins, since a key is never seen to be held", async () => {
    const on = await wiredBooth();
    on.begin(3, 5);
    on.push(1, "buzzer");
    on.clock.advance(600);
    expect(on.game()).toMatchObject({ step: "spinning", turn: 1 });
  });

  test("held with a voice, waits on each tied opponent for as long as they are named", async () => {
    const said = [];
    const speaker = (line, _, done) => said.push(line) && on.clock.after(3000, done);
    const on = await wiredBooth({ speaker });
    on.begin(2, 4, 5);
    on.hold(2);
    on.clock.runUntil(() => said.at(-1) === "Pass to Player 5.");
    on.clock.advance(2500);
    expect(lamps(on)).toEqual([2, 5]);
    on.letGo(2);
    expect(spins(on)).toEqual([0, 2, 4]);
  });

  test("held through a pause does nothing", async () => {
    const on = await wiredBooth();
    on.begin(3);
    on.hold(3);
    on.clock.advance(500);
    for (const command of ["pause", "resume"]) on.must(command);
    on.clock.advance(3000);
    on.letGo(3);
    on.clock.advance(1000);
    expect([on.game().step, on.shown.digits[2]]).toEqual(["deciding", "    0. 2.0"]);
  });
});

test("two buttons join too, and the ring and a second lamp show where the buzzer would pass", async () => {
  const on = await wiredBooth({ wiring: usualPodiums(3) });
  on.tap(1, "stop");
  on.begin(2, 3);
  expect(lamps(on)).toEqual([1, 2]);
  on.clock.advance(1500);
  expect([lamps(on), new Set(on.picture().squares.map(String)).size]).toEqual([[1, 3], 2]);
  on.tap(1);
  expect(spins(on)).toEqual([0, 2, 4]);
});

test("a pick lights one square or reward at a time, and a tap takes it", async () => {
  const on = await wiredBooth({ rules: "quick" });
  toTheBoard(on, [0, 0, 0]);
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 2, whammies: 1 });
  on.must("next");
  landOn(on, 14, 3, [{ square: 15, face: 2 }]);
  const brightest = () => {
    const levels = on.picture().squares.map(([red, green, blue]) => red + green + blue);
    return levels.indexOf(Math.max(...levels)) + 1;
  };
  expect(brightest()).toBe(13);
  on.clock.runUntil(() => brightest() === 15);
  on.tap(1);
  const cash = on.picture();
  expect([on.shown.digits[0], brightest()]).toEqual(["Cash", 15]);
  on.clock.runUntil(() => on.shown.digits[0] === "Lose 1");
  expect(on.picture()).not.toEqual(cash);
  on.tap(1);
  expect(on.shown.digits[0]).toBe("    0. 1.0");
});
