import { at, present, USUAL_SEATS } from "../../machines/rules/basics.ts";
import type { ShownFace } from "../../machines/rules/position.ts";
import { EARLY_PRESS_LOCKOUT_MS } from "../../machines/rules/quiz.ts";
import type { Move } from "../../machines/rules/ruleset.ts";
import type { Command } from "../../src/protocol/commands.ts";
import type { Cast } from "./casts.ts";
import { endRound, goOnTo, landOn, nextHop, push, type Stage, setPodiums } from "./director.ts";

/** Each name is given while the show rests in that state. */
type Tour = Generator<string, void>;
type NewGame = Omit<Extract<Command, { type: "new-game" }>, "type">;

const CLOSE_BUZZ_MS = 12;
const WHAMMY_SKITS = 7;

const kind = (name: ShownFace["kind"]) => (face: ShownFace) => face.kind === name;
const move = (name: Move) => (face: ShownFace) => face.kind === "move" && face.move === name;

function start(on: Stage, cast: Cast, game: NewGame = {}): void {
  on.must({ type: "new-game", players: [...cast.names], abandon: true, ...game });
}

function toTheBoard(on: Stage, earned: readonly number[]): void {
  goOnTo(on, "tally");
  setPodiums(on, { earned });
  on.must("next");
}

/** With no spins to play, both rounds go by and the scores stand. */
function finish(on: Stage, score: readonly number[]): void {
  setPodiums(on, { score });
  goOnTo(on, "over");
}

function* beforeAGame(on: Stage): Tour {
  yield "attract";
  on.must({ type: "screen", cover: "holding" });
  yield "holding-slide";
  on.must({ type: "screen", cover: null });
  on.must("practice-buzz");
  yield "practice-buzz";
  push(on, "buzzer", 2);
  yield "practice-buzzed";
  on.must({ type: "practice-spin", seat: 1 });
  nextHop(on);
  push(on, "stop", 1);
  yield "practice-spin";
  on.must("end-practice");
  on.clock.advance(EARLY_PRESS_LOCKOUT_MS);
}

function* questions(on: Stage, cast: Cast): Tour {
  start(on, cast);
  yield "intro";
  for (const step of ["ready", "reading", "buzzing"] as const) {
    goOnTo(on, step);
    yield step;
  }
  on.must({ type: "button", seat: 1, button: "buzzer" });
  on.clock.advance(CLOSE_BUZZ_MS);
  if (on.game().step === "buzzing") push(on, "buzzer", 2);
  on.clock.runUntil(() => on.game().step === "answering");
  yield "answering-close-buzz";
  on.must({ type: "answer", seat: 1 });
  yield "judging";
  on.must({ type: "judge", text: at(cast.questions, 0).answer });
  on.must({ type: "pick", seat: 2, choice: 1 });
  yield "picking";
  on.must({ type: "screen", joinCode: true });
  yield "picking-with-the-join-code";
  on.must({ type: "screen", joinCode: false });
  on.must({ type: "pick", seat: 3, choice: 3 });
  yield "picked";
  on.must("reveal");
  yield "revealed";

  goOnTo(on, "picking");
  yield "picking-nobody-buzzed";
  goOnTo(on, "revealed");
  yield "revealed-nobody-right";

  on.clock.advance(EARLY_PRESS_LOCKOUT_MS);
  goOnTo(on, "buzzing");
  on.must({ type: "button", seat: 2, button: "buzzer" });
  on.must({ type: "button", seat: 3, button: "buzzer" });
  on.clock.runUntil(() => on.game().step === "answering");
  yield "answering-tie";
  on.must("time-up");
  yield "picking-no-answer";
  on.must("pause");
  yield "paused";
  on.must("resume");

  goOnTo(on, "buzzing");
  on.must({ type: "settings", autoHost: true, multipleChoice: true });
  push(on, "buzzer", 1);
  yield "no-host-answering";
  on.must({ type: "settings", autoHost: false, multipleChoice: false });
  on.must("time-up");
  goOnTo(on, "tally");
  setPodiums(on, { earned: [12, 14, 13] });
  yield "tally";
}

function* firstRound(on: Stage, cast: Cast): Tour {
  on.must("next");
  yield "deciding";
  landOn(on, (face) => face.kind === "cash" && face.spin);
  yield "cash-and-a-spin";
  landOn(on, kind("prize"));
  yield "prize";
  landOn(on, kind("add-a-one"));
  yield "add-a-one";
  setPodiums(on, { score: cast.scores, whammies: [1, 0, 2] });
  goOnTo(on, "spinning");
  nextHop(on);
  yield "spinning";
  on.must("pause");
  yield "spin-cut-short";
  on.must("resume");
  landOn(on, move("big-bucks"));
  yield "big-bucks";
  landOn(on, move("move-one"));
  yield "move-one";
  on.must("time-up");
  goOnTo(on, "deciding");
  on.must({ type: "settings", autoHost: true });
  yield "no-host-deciding";
  on.must({ type: "correct", seat: 3, score: at(cast.scores, 1) });
  yield "no-host-tied-pass";
  on.must({ type: "correct", seat: 3, score: at(cast.scores, 2) });
  on.must({ type: "settings", autoHost: false });
  on.must({ type: "pass", seat: 1 });
  yield "passed";
  endRound(on);
  yield "round-over";
}

function* secondRound(on: Stage, cast: Cast): Tour {
  toTheBoard(on, [9, 9, 9]);
  const seat = present(on.game().turn);
  landOn(on, (face) => face.kind === "cash" && face.amount >= 5000);
  yield "big-win";
  landOn(on, kind("double"));
  yield "double";
  landOn(on, move("pick-corner"));
  on.must({ type: "settings", autoHost: true });
  yield "no-host-pick-a-corner";
  on.must({ type: "settings", autoHost: false });
  on.must("time-up");
  landOn(on, kind("cash-or-lose-whammy"));
  yield "choosing";
  on.must({ type: "choose", seat, reward: "lose-whammy" });
  yield "lost-a-whammy";
  on.must({ type: "correct", seat, whammies: 3 });
  landOn(on, kind("whammy"));
  yield "out";
  on.must({ type: "correct", seat: seat === 3 ? 1 : 3, whammies: 4 });
  yield "last-player";
  on.must({ type: "walk-away", seat: 2 });
  yield "champion";
  while (!on.game().podiums.some(({ crown }) => crown?.retired)) {
    start(on, cast);
    finish(on, cast.scores);
  }
  yield "champion-retires";
}

function* otherRooms(on: Stage, cast: Cast): Tour {
  const members = [...cast.members];
  start(on, cast, {
    rules: "classroom",
    players: [
      { name: at(cast.names, 0), members },
      { name: at(cast.names, 1), members },
      { name: at(cast.names, 2), computer: { level: "expert" } },
    ],
  });
  toTheBoard(on, [WHAMMY_SKITS + 1, 20, 20]);
  setPodiums(on, { score: cast.scores });
  yield "teams-and-a-computer";
  for (let skit = 1; skit <= WHAMMY_SKITS; skit++) {
    setPodiums(on, { score: cast.scores });
    landOn(on, kind("whammy"));
    yield `whammy-${skit}`;
  }
  on.must({ type: "settings", calm: true });
  goOnTo(on, "spinning");
  nextHop(on);
  yield "calm-spinning";
  on.must({ type: "settings", calm: false });

  start(on, cast, { rules: "chat" });
  finish(on, cast.scores);
  yield "chat-payout";

  start(on, cast);
  setPodiums(on, { whammies: [3, 3, 3] });
  toTheBoard(on, [1, 1, 1]);
  for (const _ of cast.names) landOn(on, kind("whammy"));
  on.must("next");
  yield "no-winner";

  start(on, cast);
  finish(
    on,
    cast.names.map(() => at(cast.scores, 0)),
  );
  yield "joint-champions";
  on.must("close-game");
  on.must({ type: "settings", autoHost: true });
  yield "no-host-attract";
}

/** The states whose layout depends on the number of seats. */
function* anySeats(on: Stage, cast: Cast): Tour {
  const each = (figure: number): number[] => cast.names.map(() => figure);
  const last = cast.names.length;
  yield "attract";
  start(on, cast);
  yield "intro";
  on.clock.advance(EARLY_PRESS_LOCKOUT_MS);
  goOnTo(on, "buzzing");
  push(on, "buzzer", last);
  yield "answering";
  on.must({ type: "answer", seat: last });
  on.must({ type: "judge", text: at(cast.questions, 0).answer });
  yield "picking";
  for (const seat of present(on.game().question).toPick) on.must({ type: "pick", seat, choice: 1 });
  goOnTo(on, "revealed");
  yield "revealed";
  goOnTo(on, "tally");
  setPodiums(on, { earned: each(12) });
  yield "tally";
  on.must("next");
  yield "deciding-tied-pass";
  setPodiums(on, { score: cast.scores, whammies: cast.names.map((_, index) => (index + 1) % 4) });
  landOn(on, kind("prize"));
  yield "prize";
  goOnTo(on, "deciding");
  endRound(on);
  yield "round-over";
  finish(on, each(at(cast.scores, 0)));
  yield "winners";
  start(on, cast);
  yield "defending";
  on.must("close-game");
  yield "attract-with-winners";
}

/** Plays one show through every state that a page can be in. A close buzz needs a seated phone, or the first press ends the race. */
export function* tour(on: Stage, cast: Cast): Tour {
  if (cast.names.length !== USUAL_SEATS) return yield* anySeats(on, cast);
  yield* beforeAGame(on);
  yield* questions(on, cast);
  yield* firstRound(on, cast);
  yield* secondRound(on, cast);
  yield* otherRooms(on, cast);
}
