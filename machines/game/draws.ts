import { oneOf, type Random, shuffled } from "../rules/basics.ts";
import { dealChoices } from "../rules/choices.ts";
import { dealFaces } from "../rules/light.ts";
import { type Position, roundOf, seatsOf } from "../rules/position.ts";
import type { Question } from "../rules/question.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { SQUARES } from "../rules/squares.ts";
import type { GameEvent } from "./events.ts";
import type { Offer } from "./offers.ts";

/** Divisible by every count up to 16, so that picking among that many prizes favours none. */
const DRAW_BOUND = 720_720;

export interface Drawing {
  readonly rules: Ruleset;
  readonly position: Position;
  readonly random: Random;
  /** Gives the question at a place in the game's list. It is asked only when one is to be shown. */
  readonly question: (index: number) => Question;
}

/** An offer as the chart takes it, with its draws made. A stop is drawn too: with a light, send where it stopped. */
export function eventFor(offer: Offer, { rules, position, random, question }: Drawing): GameEvent {
  switch (offer.type) {
    case "NEXT":
      return { type: "NEXT", draw: random(DRAW_BOUND) };
    case "SHOW_QUESTION":
      return { type: "SHOW_QUESTION", choices: dealChoices(question(position.questionIndex), random) };
    case "OPEN_BOARD":
      return { type: "OPEN_BOARD", lot: shuffled(seatsOf(position), random), draw: random(DRAW_BOUND) };
    case "STOP":
      return {
        type: "STOP",
        square: oneOf(SQUARES, random),
        faces: dealFaces(roundOf(rules, position).squares, random),
      };
    default:
      return offer;
  }
}
