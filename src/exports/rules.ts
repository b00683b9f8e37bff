// `bigboard/rules`: the rules as pure functions. They run in a browser too.
export type { FaceNumber, Random, Seat, Square } from "../../machines/rules/basics.ts";
export { MAX_SEATS, seatsUpTo, USUAL_SEATS } from "../../machines/rules/basics.ts";
export { choicesAfterAnswer, dealChoices } from "../../machines/rules/choices.ts";
export { addAOne, applyFace } from "../../machines/rules/faces.ts";
export { dealFaces, dealSpin, type Hop } from "../../machines/rules/light.ts";
export type {
  Choice,
  Entrant,
  Game,
  Player,
  Position,
  ShownFace,
  Step,
} from "../../machines/rules/position.ts";
export { openingPosition, STEPS } from "../../machines/rules/position.ts";
export { shownFace } from "../../machines/rules/prizes.ts";
export type { Question } from "../../machines/rules/question.ts";
export type { Deadline, Face, Move, Prize, Ruleset } from "../../machines/rules/ruleset.ts";
export { moveTargets } from "../../machines/rules/squares.ts";
export { type Summary, summarize, winnersOf } from "../../machines/rules/summary.ts";
export { orderOfPlay, passReceivers, turnOf } from "../../machines/rules/turn.ts";
export { championRules, crown, payoutSats } from "../../machines/rules/winning.ts";
