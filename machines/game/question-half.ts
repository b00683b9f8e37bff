import { and } from "xstate";
import { hostTakes } from "./offers.ts";
import { gameSetup } from "./setup.ts";

/** One question, from the host's first look at it until the answer is revealed. */
const asking = gameSetup.createStateConfig({
  initial: "ready",
  on: { REPLACE_QUESTION: { target: ".ready", actions: "putQuestionAway" } },
  states: {
    ready: {
      id: "ready",
      entry: "openWindow",
      meta: hostTakes("SHOW_QUESTION"),
      on: {
        SHOW_QUESTION: { target: "reading", actions: "showQuestion" },
        TRIM: { guard: "trimIsPossible", target: "#nextQuestion", actions: "trim" },
      },
    },
    reading: {
      id: "reading",
      entry: "openWindow",
      meta: hostTakes("OPEN_BUZZERS"),
      on: { OPEN_BUZZERS: [{ guard: "hasBuzzers", target: "buzzing" }, { target: "picks" }] },
    },
    buzzing: {
      id: "buzzing",
      entry: "openWindow",
      meta: { awaits: "everyone", offers: ["BUZZ", "TIME_UP"], next: ["TIME_UP"], deadline: "buzz" },
      on: {
        BUZZ: { guard: "isStillIn", target: "answering", actions: "takeBuzz" },
        TIME_UP: { guard: "isThisWindow", target: "picks" },
      },
    },
    answering: {
      id: "answering",
      entry: "openWindow",
      meta: { awaits: "buzzer", offers: ["ANSWER", "TIME_UP"], next: ["ANSWER"], deadline: "answer" },
      on: {
        ANSWER: { guard: "isTheBuzzer", target: "judging", actions: "noteAnswer" },
        TIME_UP: { guard: "isThisWindow", target: "picks" },
      },
    },
    judging: {
      id: "judging",
      entry: "openWindow",
      meta: { offers: ["JUDGE"] },
      on: { JUDGE: { guard: "verdictFits", target: "picks", actions: "judgeAnswer" } },
    },
    picks: {
      initial: "picking",
      // The host may overrule a verdict for as long as it is secret.
      on: {
        JUDGE: { guard: and(["verdictFits", "hasVerdict"]), target: ".picking", actions: "judgeAnswer" },
      },
      states: {
        picking: {
          id: "picking",
          entry: "openWindow",
          meta: { awaits: "pickers", offers: ["PICK", "TIME_UP"], next: ["TIME_UP"], deadline: "pick" },
          always: { guard: "allHavePicked", target: "picked" },
          on: {
            PICK: { guard: and(["isStillIn", "hasYetToPick", "isAChoice"]), actions: "takePick" },
            TIME_UP: { guard: "isThisWindow", target: "picked" },
          },
        },
        picked: {
          id: "picked",
          entry: "openWindow",
          meta: hostTakes("REVEAL"),
          on: { REVEAL: { target: "#revealed", actions: "awardSpins" } },
        },
      },
    },
  },
});

const openBoard = { target: "#nextTurn", actions: ["giveSpins", "fixOrder", "restock"] } as const;

/** The half that earns spins. */
export const questionHalf = gameSetup.createStateConfig({
  initial: "intro",
  on: {
    CORRECT: {
      guard: and(["correctionIsPossible", "leavesTheQuestionIntact", "givesNoPassedSpins"]),
      actions: "correct",
    },
  },
  states: {
    intro: {
      id: "intro",
      entry: "openWindow",
      meta: hostTakes("NEXT", "OPEN_BOARD"),
      on: {
        NEXT: { guard: "hasAQuestionHalf", target: "nextQuestion" },
        OPEN_BOARD: { guard: "hasNoQuestionHalf", ...openBoard },
      },
    },
    nextQuestion: {
      id: "nextQuestion",
      always: [{ guard: "hasQuestionsLeft", target: "asking" }, { target: "tally" }],
    },
    asking,
    revealed: {
      id: "revealed",
      entry: "openWindow",
      meta: hostTakes("NEXT"),
      on: { NEXT: { target: "nextQuestion", actions: "putQuestionAway" } },
    },
    tally: {
      id: "tally",
      entry: "openWindow",
      meta: hostTakes("OPEN_BOARD"),
      on: {
        OPEN_BOARD: openBoard,
        TRIM: { guard: "trimIsPossible", actions: "trim" },
      },
    },
  },
});
