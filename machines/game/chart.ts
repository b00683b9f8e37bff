import { and } from "xstate";
import { boardHalf } from "./board-half.ts";
import { questionHalf } from "./question-half.ts";
import { gameSetup } from "./setup.ts";

/** The order of play. A state that a game can rest in has its step's name as its id. */
export const gameChart = gameSetup.createMachine({
  id: "game",
  context: ({ input }) => input,
  initial: "questions",
  on: { RENAME: { guard: "isASeat", actions: "rename" } },
  states: {
    questions: questionHalf,
    board: boardHalf,
    over: {
      id: "over",
      entry: "openWindow",
      on: {
        CORRECT: {
          guard: and(["correctionIsPossible", "givesNoEarnedSpins", "givesNoPassedSpins"]),
          actions: "correct",
        },
      },
    },
  },
});
