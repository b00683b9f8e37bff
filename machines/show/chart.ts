import { and } from "xstate";
import { showSetup } from "./setup.ts";

const inPlay = showSetup.createStateConfig({
  initial: "running",
  on: {
    START: { guard: "abandonsTheGame", target: ".running" },
    MOVED: { guard: "gameIsOver", target: "#over" },
    CLOSE: "#idle",
    PAUSE: { target: ".paused", actions: ["pauseAsAsked", "notePause"] },
  },
  states: {
    running: {
      id: "running",
      entry: "claimTheRig",
      on: {
        MOVED: { guard: and(["gameGoesOn", "needsAPause"]), target: "paused", actions: "pauseForUndo" },
        RIG_LOST: { target: "paused", actions: ["pauseForRig", "notePause"] },
        CHECK: { target: "paused", actions: ["pauseForHost", "notePause"] },
      },
    },
    paused: {
      id: "paused",
      exit: "forgetPause",
      on: {
        RESUME: { target: "running", actions: "noteResume" },
        RIG_BACK: { guard: "waitsForTheRig", target: "running", actions: "noteResume" },
        // Or the game would resume by itself, in the middle of the check.
        CHECK: { guard: "waitsForTheRig", actions: ["pauseForHost", "notePause"] },
      },
    },
  },
});

/** Whether there is a game, and whether it runs. Every way of starting one ends in START. */
const game = showSetup.createStateConfig({
  initial: "idle",
  states: {
    idle: {
      id: "idle",
      on: {
        START: "#running",
        BUTTON: { guard: "nobodyPractises", actions: "offerNextGame" },
        RECOVER: [
          { guard: "gameIsOver", target: "over" },
          { target: "#paused", actions: ["pauseForRecovery", "notePause"] },
        ],
      },
    },
    inPlay,
    over: {
      id: "over",
      on: {
        START: "#running",
        CLOSE: "idle",
        MOVED: [
          { guard: and(["gameGoesOn", "needsAPause"]), target: "#paused", actions: "pauseForUndo" },
          { guard: "gameGoesOn", target: "#running" },
        ],
      },
    },
  },
});

/** The clock is held while news of a step is on its way. Unlike a pause, that refuses no command. */
const clock = showSetup.createStateConfig({
  initial: "free",
  states: { free: { on: { HOLD: "held" } }, held: { on: { RELEASE: "free" } } },
});

/** Who has the buttons and the ring. The game takes them back as soon as it goes on. */
const rig = showSetup.createStateConfig({
  initial: "game",
  on: { PRACTISE: { guard: "clockStands", target: ".practice", actions: "showPractice" } },
  states: {
    game: { on: { CHECK: "check" } },
    practice: {
      exit: ["forgetPractice", "stopPractice"],
      on: {
        PRACTICE_RULED: { actions: "showPractice" },
        END_PRACTICE: "game",
        GAME_RUNS: "game",
        MOVED: "game",
        CLOSE: "game",
        CHECK: "check",
      },
    },
    check: { exit: "stopCheck", on: { END_CHECK: "game", GAME_RUNS: "game" } },
  },
});

/** The show around the game. The rules know nothing of it. */
export const showChart = showSetup.createMachine({
  id: "show",
  context: { pausedBy: null, practice: null },
  type: "parallel",
  states: { game, clock, rig },
});
