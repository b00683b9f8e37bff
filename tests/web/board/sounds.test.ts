import { expect, test } from "vitest";
import { CASTS } from "../../../scripts/screenshots/casts.ts";
import { tour } from "../../../scripts/screenshots/tour.ts";
import { cueOf } from "../../../src/web/board/sounds.ts";
import { THEFTS, theftOf } from "../../../src/web/board/whammy/skit-names.ts";
import { TUNES } from "../../../src/web/shared/sound/tunes.ts";
import { stage } from "../../support/stage.ts";

const on = await stage({ questions: CASTS.plain.questions });
const views = new Map(Array.from(tour(on, CASTS.plain), (state) => [state, on.show.publicView()]));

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
  expect(cueOf(views.get(state)).tune).toBe(tune);
});

test("no two events share a sound", () => {
  const scores = Object.values(TUNES).map((notes) => JSON.stringify(notes));
  expect(new Set(scores).size).toBe(scores.length);
});

test("a view that changes nothing in the game is the same moment, so it sounds nothing", () => {
  const view = views.get("big-win");
  const later = { ...view, seq: view.seq + 1, settings: { ...view.settings, volume: 0.1 } };
  expect(cueOf(later).moment).toBe(cueOf(view).moment);
});

test("a game shows every one of the Whammy's skits before it repeats one", () => {
  const shown = THEFTS.map((_, index) => theftOf(views.get(`whammy-${index + 1}`).game));
  expect(new Set(shown).size).toBe(7);
});
