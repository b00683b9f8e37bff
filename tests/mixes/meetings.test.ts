// Meetings of features that take more than the table's two games, or a moment of their own.
import { expect, test } from "vitest";
import { HOST } from "../../src/engine/commands/dispatch.ts";
import { booth } from "../features/booth/queue.ts";
import { wiredBooth } from "../features/booth/wired.ts";
import { draw, playHeat } from "../features/heats/event.ts";
import { room } from "../features/phones/room.ts";
import { prepared } from "../features/show-file/shows.ts";
import { wired } from "../features/stage/wired.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { goTo, markedQuestions, PLAYERS, stage } from "../support/stage.ts";

const names = (on) => on.game().podiums.map(({ name }) => name);

async function lesson(setUp = {}) {
  const on = await room({ rules: "whole-class" });
  on.must({ type: "deal-class", className: "7B", list: "Ann\nBo\nYul\nZed", teams: 2 });
  on.must({ type: "set-up", className: "7B", ...setUp });
  return on;
}

test("after a change of language, a seat with no name still takes its phone's, and its winner is told apart", async () => {
  const on = await booth();
  on.push(1);
  await on.show.send(HOST, { type: "settings", language: "de" });
  await on.phone("ann").join("Ann", 2);
  expect(names(on)).toEqual(["Player 1", "Ann", "Player 3"]);
  on.must({ type: "correct", seat: 1, score: 500 });
  goTo(on, "over");
  expect(on.show.publicView().room.leaderboard[0].name).toMatch(/^Player 1.+\d:\d\d/);
});

test("a class's rehearsal reports each pupil once", async () => {
  const on = await lesson({ rehearsal: true });
  const phone = on.phone("zed");
  await phone.join("Zed");
  on.must("start-game");
  goTo(on, "picking");
  await phone.send({ type: "vote", choice: 1 });
  goTo(on, "revealed");
  const { pupils } = on.must({ type: "game-report", game: on.runner.game().header.id });
  expect(pupils.map(({ name, answered }) => `${name} ${answered}`)).toEqual([
    "Ann 0",
    "Bo 0",
    "Yul 0",
    "Zed 1",
  ]);
});

test("in heats after a class's game, a pupil's phone plays for nobody else, and deleting the class spares the heat", async () => {
  const on = await lesson();
  const phones = ["Ann", "Bo", "Zed"].map((name) => [name, on.phone(name)]);
  for (const [name, phone] of phones) await phone.join(name);
  playHeat(on, 1);
  draw(on, 6);
  on.must("start-game");
  expect(phones.map(([, phone]) => phone.own().seat)).toEqual([1, 2, null]);
  on.must({ type: "delete-class", className: "7B" });
  expect([names(on), on.show.hostView().setUp.heat]).toEqual([["Ann", "Bo", "Cy"], 1]);
});

test("at a prop, a button starts each heat, and the bracket goes once strangers have played after the final", async () => {
  const on = await wiredBooth();
  draw(on, 4, { seats: 2 });
  const players = [1, 2, 3, 4].map(() => {
    expect(on.show.publicView().bracket).not.toBeNull();
    on.begin(5);
    const playing = names(on).join();
    for (const { seat } of on.game().podiums)
      on.must({ type: "correct", seat, earned: 0, score: 900 - seat });
    on.until("deciding");
    for (const { seat } of on.game().podiums) on.must({ type: "correct", seat, earned: 0 });
    on.clock.runUntil(() => on.game() === null);
    return playing;
  });
  expect(players).toEqual(["Ann,Bo", "Cy,Di", "Ann,Cy", "Player 5"]);
  expect(on.show.publicView().bracket).toBeNull();
});

test("a game that OSC starts with names has the rules that are set up, and is a rehearsal while those are on", async () => {
  const on = await wired({ oscIn: { port: 9000 } });
  on.must({ type: "set-up", rules: "quick", rehearsal: true });
  on.say("/bigboard/new-game", PLAYERS);
  expect(on.runner.game().header).toMatchObject({ rules: { name: "quick" }, rehearsal: true });
  on.must({ type: "new-game", rehearsal: false, abandon: true });
  expect(on.game().rehearsal).toBe(false);
});

test("OSC's `option` says that the game is paused", async () => {
  const on = await wired({ oscIn: { port: 9000 } });
  on.must("start-game");
  goTo(on, "picking");
  on.must("pause");
  on.say("/bigboard/option/1");
  expect(on.view().oscIn.status.text).toContain(on.words.game.paused);
});

test("a clip is played again once the voice has read its question, and before the buzzers open", async () => {
  const clock = fakeClock();
  const on = await stage({
    clock,
    speaker: (_line, _words, done) => clock.after(3000, done),
    settings: { autoHost: true },
    questions: markedQuestions().map((question) => ({ ...question, audio: `${"0".repeat(64)}.wav` })),
  });
  const heardAt = {};
  on.show.cued.listen((cues) => {
    for (const { name } of cues) heardAt[name] = clock.now();
  });
  on.must("start-game");
  clock.runUntil(() => on.game().step === "buzzing");
  expect([heardAt.clip - heardAt.question, heardAt["buzzers-open"] - heardAt.clip]).toEqual([3000, 5000]);
});

test("a show file that is imported during a heat leaves its game and its bracket alone", async () => {
  const on = await prepared();
  const bytes = await on.file.export();
  on.must({ type: "look", title: "Winter Gala" });
  on.must({ type: "set-up", rules: "tv" });
  for (const command of ["draw-heats", "start-game"]) on.must(command);
  goTo(on, "buzzing");
  const before = [on.game(), on.view().heats.bracket];
  await on.file.import(bytes, (await on.file.check(bytes)).replace);
  expect([on.view().look.title, on.game(), on.view().heats.bracket]).toEqual(["Summer Gala", ...before]);
  on.must({ type: "correct", seat: 1, score: 500 });
  goTo(on, "over");
  expect(on.view().setUp.heat).toBe(2);
});
