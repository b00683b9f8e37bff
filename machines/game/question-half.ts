import { and } from "xstate";
import { gameSetup } from "./setup.ts";

/** One question, from the host's first look at it until the answer is revealed. */
const asking = gameSetup.createStateConfig({
  initial: "ready",
  on: { REPLACE_QUESTION: { target: ".ready", actions: "putQuestionAway" } },
  states: {
    ready: {
      id: "ready",
      entry: "openWindow",
      on: {
        SHOW_QUESTION: { target: "reading", actions: "showQuestion" },
        TRIM: { guard: "trimIsPossible", target: "#nextQuestion", actions: "trim" },
      },
    },
    reading: { id: "reading", entry: "openWindow", on: { OPEN_BUZZERS: "buzzing" } },
    buzzing: {
      id: "buzzing",
      entry: "openWindow",
      meta: { deadline: "buzz" },
      on: {
        BUZZ: { guard: "isStillIn", target: "answering", actions: "takeBuzz" },
        TIME_UP: { guard: "isThisWindow", target: "picks" },
      },
    },
    answering: {
      id: "answering",
      entry: "openWindow",
      meta: { deadline: "answer" },
      on: {
        ANSWER: { guard: "isTheBuzzer", target: "judging", actions: "noteAnswer" },
        TIME_UP: { guard: "isThisWindow", target: "picks" },
      },
    },
    judging: {
      id: "judging",
      entry: "openWindow",
      on: { JUDGE: { guard: "verdictFits", target: "picks", actions: "judgeAnswer" } },
    },
    picks: {
      initial: "picking",
      // The host may overrule a verdict for as long as it is secret.
      on: {
        JUDGE: { guard: and(["hasVerdict", "verdictFits"]), target: ".picking", actions: "judgeAnswer" },
      },
      states: {
        picking: {
          id: "picking",
          entry: "openWindow",
          meta: { deadline: "pick" },
          always: { guard: "allHavePicked", target: "picked" },
          on: {
            PICK: { guard: and(["hasYetToPick", "isAChoice"]), actions: "takePick" },
            TIME_UP: { guard: "isThisWindow", target: "picked" },
          },
        },
        picked: {
          id: "picked",
          entry: "openWindow",
          on: { REVEAL: { target: "#revealed", actions: "awardSpins" } },
        },
      },
    },
  },
});

/** The half that earns spins. */
export const questionHalf = gameSetup.createStateConfig({
  initial: "intro",
  on: {
    CORRECT: {
      guard: and(["correctionIsPossible", "givesNoPassedSpins", "leavesTheQuestionIntact"]),
      actions: "correct",
    },
  },
  states: {
    intro: { id: "intro", entry: "openWindow", on: { NEXT: "nextQuestion" } },
    nextQuestion: {
      id: "nextQuestion",
      always: [{ guard: "hasQuestionsLeft", target: "asking" }, { target: "tally" }],
    },
    asking,
    revealed: {
      id: "revealed",
      entry: "openWindow",
      on: { NEXT: { target: "nextQuestion", actions: "putQuestionAway" } },
    },
    tally: {
      id: "tally",
      entry: "openWindow",
      on: {
        OPEN_BOARD: { target: "#nextTurn", actions: ["fixOrder", "restock"] },
        TRIM: { guard: "trimIsPossible", actions: "trim" },
      },
    },
  },
});
