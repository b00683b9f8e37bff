import { and } from "xstate";
import { openingPosition } from "../rules/position.ts";
import { boardHalf } from "./board-half.ts";
import { questionHalf } from "./question-half.ts";
import { type GameContext, type GameInput, gameSetup } from "./setup.ts";

function contextFrom(input: GameInput | undefined): GameContext {
  if (!input)
    throw new TypeError(
      'Start it with createActor(gameChart, { input: { rules: loadRuleset("tv"), players: ["Ann", "Bo", "Cy"] } }).',
    );
  if ("game" in input) return input;
  const { step: _, ...game } = openingPosition(
    input.rules,
    input.players.map((name) => ({ name })),
  );
  return { rules: input.rules, game };
}

/** The order of play. A state that a game can rest in has its step's name as its id. */
export const gameChart = gameSetup.createMachine({
  id: "game",
  context: ({ input }) => contextFrom(input),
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
          guard: and(["correctionIsPossible", "givesNoPassedSpins", "givesNoEarnedSpins"]),
          actions: "correct",
        },
      },
    },
  },
});
