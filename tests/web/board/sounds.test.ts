import { expect, test } from "vitest";
import { CASTS } from "../../../scripts/screenshots/casts.ts";
import { tour } from "../../../scripts/screenshots/tour.ts";
import { musicOf, soundtrack } from "../../../src/web/board/sounds.ts";
import { THEFTS, theftOf } from "../../../src/web/board/whammy/skit-names.ts";
import { TUNES } from "../../../src/web/shared/sound/tunes.ts";
import { landOn, stage, toTheBoard } from "../../support/stage.ts";

/** A show whose cues are played, with the tunes of each step. */
async function listening(options) {
  const on = await stage(options);
  const [played, steps] = [[], []];
  const track = soundtrack((tune) => played.push(tune));
  on.show.cued.listen((cues) => {
    const before = played.length;
    const moving = cues.some(({ name }) => name === "move");
    for (const cue of cues) track.hear(cue, on.game(), moving);
    steps.push({ cues: cues.map(({ name }) => name).join(), tunes: played.slice(before) });
  });
  return { ...on, track, played, steps };
}

const on = await listening({ questions: CASTS.plain.questions });
const views = new Map();
const lastTunes = new Map();
for (const state of tour(on, CASTS.plain)) {
  views.set(state, on.show.publicView());
  lastTunes.set(state, on.played.at(-1) ?? null);
}

test.each(
  Object.entries({
    attract: null,
    "practice-buzzed": "buzz2",
    intro: "round",
    reading: "question",
    buzzing: "open",
    "answering-close-buzz": "buzz1",
    picking: "pick",
    "picking-nobody-buzzed": "timeUp",
    revealed: "right",
    "revealed-nobody-right": "wrong",
    paused: "pause",
    "cash-and-a-spin": "extraSpin",
    "move-one": "offer",
    passed: "pass",
    "round-over": "roundOver",
    "big-win": "bigWin",
    "lost-a-whammy": "relief",
    "whammy-4": "whammy",
    out: "out",
    champion: "winner",
    "no-winner": "noWinner",
  }),
)("%s sounds like %s", (state, tune) => {
  expect(lastTunes.get(state)).toBe(tune);
});

test.each(
  Object.entries({
    attract: "attractMusic",
    "holding-slide": "attractMusic",
    reading: null,
    buzzing: "thinkingMusic",
    picking: "thinkingMusic",
    picked: null,
    paused: null,
    spinning: "spinMusic",
    "spin-cut-short": null,
    champion: "winnerMusic",
    "no-winner": null,
  }),
)("%s has the music %s", (state, music) => {
  expect(musicOf(views.get(state))).toBe(music);
});

test("each of six seats has its own buzz", () => {
  const played = [];
  const track = soundtrack((tune) => played.push(tune));
  for (const seat of [1, 2, 3, 4, 5, 6]) track.hear({ name: "buzz", seat }, null, false);
  expect(new Set(played.map((tune) => TUNES[tune])).size).toBe(6);
});

test.each(["trim", "clip"])("the cue %s sounds only with a file of the show's own", (name) => {
  const played = [false, true].map((hasFile) => {
    const tunes = [];
    soundtrack(
      (tune) => tunes.push(tune),
      () => hasFile,
    ).hear({ name, seat: null }, null, false);
    return tunes;
  });
  expect(played).toEqual([[], [name]]);
});

test("no two events share a sound", () => {
  const scores = Object.values(TUNES)
    .filter((notes) => notes.length > 0)
    .map((notes) => JSON.stringify(notes));
  expect(new Set(scores).size).toBe(scores.length);
});

test("a step with several cues has one tune", () => {
  const several = on.steps.filter(({ cues }) => cues.includes(","));
  expect(several.map(({ cues }) => cues)).toEqual(
    expect.arrayContaining([
      "game,round",
      "pass,turn",
      "time-up,choices",
      "pick,picks-in",
      "whammy,out",
      "winner,winner,winner",
    ]),
  );
  expect(on.steps.filter(({ tunes }) => tunes.length > 1)).toEqual([]);
});

test("a view that changes nothing in the game sounds nothing", async () => {
  const on = await listening();
  toTheBoard(on);
  on.played.length = 0;
  on.must({ type: "settings", volume: 0.1 });
  expect(on.played).toEqual([]);
});

test("a stop entered in a pause sounds when play resumes, unless it was undone", async () => {
  const on = await listening();
  toTheBoard(on);
  const square = on.game().board.findIndex((faces) => faces[2].kind === "whammy") + 1;
  on.played.length = 0;
  for (const command of ["next", "pause", { type: "enter-stop", square, face: 3 }, "undo", "resume"])
    on.must(command);
  expect(on.played.splice(0)).toEqual(["spin", "pause", "resume"]);
  landOn(on, square, 3);
  expect(on.played).toEqual(["spin", "pause", "whammy"]);
});

test("a move's result sounds only when the light arrives", async () => {
  const on = await listening();
  toTheBoard(on);
  const { board } = on.game();
  const square = board.findIndex((faces) => faces.some(({ move }) => move === "move-one")) + 1;
  const face = board[square - 1].findIndex(({ move }) => move === "move-one") + 1;
  const cash = board[square].findIndex(({ kind, spin }) => kind === "cash" && !spin) + 1;
  landOn(on, square, face, [{ square: square + 1, face: cash }]);
  on.played.length = 0;
  on.must({ type: "move", seat: on.game().spin.seat, square: square + 1 });
  expect(on.played).toEqual(["move"]);
  on.track.arrive(on.game());
  expect(on.played).toEqual(["move", "cash"]);
});

test("a game shows every one of the Whammy's skits before it repeats one", () => {
  const shown = THEFTS.map((_, index) => theftOf(views.get(`whammy-${index + 1}`).game));
  expect(new Set(shown).size).toBe(7);
});
