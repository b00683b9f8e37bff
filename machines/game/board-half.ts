import { and } from "xstate";
import { hostTakes } from "./offers.ts";
import { gameSetup } from "./setup.ts";

/** The half that spends spins. */
export const boardHalf = gameSetup.createStateConfig({
  initial: "nextTurn",
  states: {
    nextTurn: {
      id: "nextTurn",
      always: [
        { guard: "everyoneIsOut", target: "#over" },
        { guard: "hasSpinsLeft", target: "deciding" },
        { guard: "hasAnotherRound", target: "#intro", actions: "beginNextRound" },
        { target: "#over" },
      ],
    },
    deciding: {
      id: "deciding",
      entry: "openWindow",
      exit: "forgetInterruption",
      meta: { awaits: "turn", offers: ["PRESS", "PASS", "WALK_AWAY"], next: ["PRESS"], deadline: "decide" },
      on: {
        PRESS: { guard: "hasTheTurn", target: "spinning" },
        TIME_UP: { guard: "isThisWindow", target: "spinning" },
        PASS: {
          guard: and(["hasTheTurn", "holdsNoPassedSpins", "receiverIsClear"]),
          target: "nextTurn",
          actions: "passSpins",
        },
        WALK_AWAY: { guard: and(["hasTheTurn", "isLastPlayerLeft"]), target: "#over", actions: "lapseSpins" },
        CORRECT: {
          guard: "correctionIsPossible",
          target: "nextTurn",
          actions: ["correct", "fillEmptyFaces"],
        },
        TRIM: { guard: "trimIsPossible", target: "nextTurn", actions: "trim" },
      },
    },
    spinning: {
      id: "spinning",
      entry: "openWindow",
      // When this time runs out, the rig stops the light where it is. So that is a STOP too.
      meta: { awaits: "turn", offers: ["STOP"], next: ["STOP"], deadline: "spin" },
      on: {
        STOP: { target: "stopped", actions: "stopLight" },
        INTERRUPT: { target: "deciding", actions: "markInterrupted" },
      },
    },
    stopped: {
      always: [
        { guard: "moveHasAPick", target: "moving" },
        { guard: "moveHasOneSquare", target: "arrived", actions: "followMove" },
        { target: "arrived" },
      ],
    },
    moving: {
      id: "moving",
      entry: "openWindow",
      meta: { awaits: "turn", offers: ["MOVE", "TIME_UP"], deadline: "decide" },
      on: {
        MOVE: { guard: and(["hasTheTurn", "squareIsOnOffer"]), target: "arrived", actions: "moveToPick" },
        TIME_UP: { guard: "isThisWindow", target: "arrived", actions: "moveToBestFace" },
      },
    },
    arrived: {
      always: [
        { guard: "mayLoseAWhammy", target: "choosing" },
        { target: "landed", actions: "takeFace" },
      ],
    },
    choosing: {
      id: "choosing",
      entry: "openWindow",
      meta: { awaits: "turn", offers: ["CHOOSE"], deadline: "decide" },
      on: {
        CHOOSE: { guard: "hasTheTurn", target: "landed", actions: "takeReward" },
        TIME_UP: { guard: "isThisWindow", target: "landed", actions: "takeCash" },
      },
    },
    landed: {
      id: "landed",
      entry: "openWindow",
      meta: hostTakes("NEXT"),
      on: {
        NEXT: { target: "nextTurn", actions: ["restock", "clearSpin"] },
        // It counts before the half can end, so spins that are given on its last result are taken in it.
        CORRECT: {
          guard: "correctionIsPossible",
          target: "nextTurn",
          actions: ["correct", "fillEmptyFaces", "clearSpin"],
        },
      },
    },
  },
});
