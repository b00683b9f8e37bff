// Plays a path of the model on the real show. Each event becomes what a host or a player would do.

import assert from "node:assert/strict";
import { toPosition } from "../../../machines/game/advance.ts";
import { screenRig } from "../../../src/rig/screen-rig.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { stage } from "../../support/stage.ts";
import { fixedRandom, QUESTIONS, spinFor } from "./examples.ts";
import { isRefused } from "./paths.ts";

/** Longer than a lockout, and than a buzz waits for phones. */
export const SETTLE_MS = 400;

/** Null for an event that comes from a button. */
export const COMMANDS = {
  NEXT: () => ({ type: "next" }),
  SHOW_QUESTION: () => ({ type: "show-question" }),
  REPLACE_QUESTION: () => ({ type: "replace-question" }),
  OPEN_BUZZERS: () => ({ type: "open-buzzers" }),
  BUZZ: null,
  ANSWER: ({ seat }) => ({ type: "answer", seat }),
  JUDGE: (verdict) => ({ ...verdict, type: "judge" }),
  PICK: (pick) => ({ ...pick, type: "pick" }),
  REVEAL: () => ({ type: "reveal" }),
  OPEN_BOARD: () => ({ type: "next" }),
  PRESS: ({ seat }) => ({ type: "press", seat }),
  PASS: (pass) => ({ ...pass, type: "pass" }),
  WALK_AWAY: ({ seat }) => ({ type: "walk-away", seat }),
  STOP: null,
  INTERRUPT: () => ({ type: "pause" }),
  MOVE: (move) => ({ ...move, type: "move" }),
  CHOOSE: (choice) => ({ ...choice, type: "choose" }),
  TIME_UP: () => ({ type: "time-up" }),
  RENAME: (name) => ({ ...name, type: "rename" }),
  CORRECT: (correction) => ({ ...correction, type: "correct" }),
  TRIM: (trim) => ({ ...trim, type: "trim" }),
};

/** Seats a phone at each podium, and leaves a fourth one waiting. Gives their ids. */
export async function seatPhones({ show, must }, key = "the-key") {
  const ids = ["phone-1", "phone-2", "phone-3", "phone-waiting"];
  const addresses = [{ address: "127.0.0.1", adapter: "lo" }];
  show.phones.reachAt({ port: 8080, consolePath: `/host#key=${key}`, addresses });
  for (const [index, id] of ids.entries()) {
    const { code } = show.publicView().join;
    const reply = await show.send({ role: "phone", id, seat: null }, { type: "join", code, name: id });
    assert.ok(reply.ok, reply.error);
    if (index < 3)
      must({ type: "seat-phone", phone: show.hostView().phones.phones.at(-1).id, seat: index + 1 });
  }
  return ids;
}

/** A show whose draws can be steered. `build` is `stage` or one like it, and takes the other options. */
export async function production({ build = stage, clock = fakeClock(), rig = null, ...options } = {}) {
  const ownRandom = seededRandom(1);
  let steered = null;
  const random = (bound) => (steered ?? ownRandom)(bound);
  const on = await build({
    ...options,
    clock,
    random,
    rig: rig ?? screenRig({ words, clock, random: ownRandom }),
  });
  const lights = [];
  on.show.hopped.listen((light) => lights.push(light));

  /** Makes the draws on the way to a state the model's. */
  function steerTo(state) {
    const { rules, game } = state.context;
    const spins = toPosition(state).step === "spinning";
    steered = spins ? seededRandom(spinFor(rules, game.round).seed) : fixedRandom;
    if (spins) lights.length = 0;
  }

  function startAt(state, { questions = QUESTIONS, position = toPosition(state), random = null } = {}) {
    if (on.runner.game()) on.must("close-game");
    clock.advance(SETTLE_MS);
    steerTo(state);
    steered = random ?? steered;
    const seats = position.players.map(() => ({ computer: null, members: [] }));
    on.runner.begin({ id: "model", rules: state.context.rules, questions, seats, className: null, position });
  }

  const keys = {
    press: (seat, button) => on.must({ type: "button", seat, button }),
    awaitHop: ({ hop }) => clock.runUntil(() => lights.length > hop),
  };

  /** Gives whether the show took the event. `hands` presses the buttons, and `send` gives the host's commands. */
  async function perform(event, before, { hands = keys, send = on.send, waitsOut = () => true }) {
    const { seq } = on.runner;
    const moved = () => on.runner.seq > seq;
    const { deadline, turn, window } = on.game();
    const staleBy = event.type === "TIME_UP" ? before.context.game.window - event.window : 0;
    if (COMMANDS[event.type] === undefined)
      throw new Error(`Say in COMMANDS how a show is given ${event.type}.`);
    if (COMMANDS[event.type] === null) {
      if (event.type === "STOP") await hands.awaitHop(event);
      await hands.press(event.seat ?? turn, event.type === "STOP" ? "stop" : "buzzer");
      const end = clock.now() + SETTLE_MS;
      while (!moved() && clock.now() < end) clock.advance(20);
    } else if (event.type === "TIME_UP" && deadline && !staleBy && waitsOut(deadline)) {
      clock.advance(deadline.leftMs - 20);
      assert.ok(!moved(), "the time ran out early");
      clock.advance(SETTLE_MS);
    } else await send({ ...COMMANDS[event.type](event), window: window - staleBy });
    if (event.type === "INTERRUPT") await send({ type: "resume" });
    return moved();
  }

  /** `check` is given the model's position after each step, once the show has been found to be there too. */
  function play(path, { check, ...ways }) {
    const step = async (next) => {
      // The command `next` is whichever of these the step takes, so no host can send the other.
      if (isRefused(path, next) && ["NEXT", "OPEN_BOARD"].includes(next.event.type)) return;
      const before = path.steps[path.steps.indexOf(next) - 1].state;
      if (
        !isRefused(path, next) &&
        toPosition(before).step + toPosition(next.state).step !== "spinningspinning"
      )
        steerTo(next.state);
      assert.equal(
        await perform(next.event, before, ways),
        !isRefused(path, next),
        "whether the event is taken",
      );
    };
    const events = Object.fromEntries(path.steps.map(({ event }) => [event.type, step]));
    return path.model.testPath(path, {
      events: { ...events, "xstate.init": ({ state }) => startAt(state) },
      states: {
        "*": (state) => {
          const position = toPosition(state);
          assert.deepEqual({ ...on.position(), window: position.window }, position);
          return check(position, state.context.rules, state);
        },
      },
    });
  }

  return { ...on, lights, startAt, play };
}
