import { assign, raise, setup } from "xstate";
import type { PauseReason, Practice, ShowEvent } from "./events.ts";

export interface ShowContext {
  readonly pausedBy: PauseReason | null;
  readonly practice: Practice | null;
}

/** What the chart has done in the world. Whoever runs it provides them. */
export type ShowEffect = "notePause" | "noteResume" | "offerNextGame" | "stopPractice" | "stopCheck";

const provided = (): void => {};
const set = assign<ShowContext, ShowEvent, undefined, ShowEvent, never>;

export const showSetup = setup({
  types: {} as { context: ShowContext; events: ShowEvent },
  guards: {
    gameIsOver: ({ event }) => "over" in event && event.over,
    gameGoesOn: ({ event }) => "over" in event && !event.over,
    needsAPause: ({ event }) => event.type === "MOVED" && event.needsAPause,
    abandonsTheGame: ({ event }) => event.type === "START" && event.abandon,
    waitsForTheRig: ({ context }) => context.pausedBy === "rig",
    clockStands: ({ event }) => event.type === "PRACTISE" && !event.clockRuns,
    nobodyPractises: ({ context }) => context.practice === null,
  },
  actions: {
    pauseAsAsked: set({ pausedBy: ({ event }) => (event.type === "PAUSE" ? event.reason : null) }),
    pauseForHost: set({ pausedBy: "host" }),
    pauseForUndo: set({ pausedBy: "undo" }),
    pauseForRecovery: set({ pausedBy: "recovered" }),
    pauseForRig: set({ pausedBy: "rig" }),
    forgetPause: set({ pausedBy: null }),
    claimTheRig: raise({ type: "GAME_RUNS" }),
    showPractice: set({ practice: ({ event }) => ("practice" in event ? event.practice : null) }),
    forgetPractice: set({ practice: null }),

    notePause: provided,
    noteResume: provided,
    offerNextGame: provided,
    stopPractice: provided,
    stopCheck: provided,
  },
});
