import { assign, setup } from "xstate";
import { at, present } from "../rules/basics.ts";
import { verdictFits } from "../rules/choices.ts";
import { changesWhoIsIn, correct, correctionIsPossible, trim, trimIsPossible } from "../rules/corrections.ts";
import { type Game, hasSeat, isIn, playersIn, roundOf, withPlayer } from "../rules/position.ts";
import { restock } from "../rules/prizes.ts";
import * as quiz from "../rules/quiz.ts";
import { hasBuzzers, type Ruleset } from "../rules/ruleset.ts";
import * as spin from "../rules/spin.ts";
import * as turn from "../rules/turn.ts";
import type { EventOf, GameEvent } from "./events.ts";
import type { StepMeta } from "./offers.ts";

export interface GameContext {
  readonly rules: Ruleset;
  readonly game: Game;
}

/** A game begins from its players' names, or from an opening position of one's own. */
export type GameInput = GameContext | { readonly rules: Ruleset; readonly players: readonly string[] };

type Type = GameEvent["type"];
type SeatEvent = Extract<GameEvent, { seat: number }>["type"];
type Rule<On extends Type, Result> = (game: Game, event: EventOf<On>, rules: Ruleset) => Result;

/** XState offers every guard every event. The chart uses each only under the events named as `On`. */
function when<On extends Type = Type>(rule: Rule<On, boolean>) {
  return ({ context, event }: { context: GameContext; event: GameEvent }): boolean =>
    rule(context.game, event as EventOf<On>, context.rules);
}

function play<On extends Type = Type>(rule: Rule<On, Game>) {
  return assign<GameContext, GameEvent, undefined, GameEvent, never>({
    game: ({ context, event }) => rule(context.game, event as EventOf<On>, context.rules),
  });
}

/** The guards that can refuse an event. */
export const permissions = {
  isThisWindow: when<"TIME_UP">((game, { window }) => window === game.window),
  isASeat: when<"RENAME">((game, { seat }) => hasSeat(game, seat)),

  isStillIn: when<SeatEvent>((game, { seat }) => isIn(game, seat)),
  isTheBuzzer: when<"ANSWER">((game, { seat }) => present(game.question).buzzer === seat),
  verdictFits: when<"JUDGE">((game, { text, right }) =>
    verdictFits(present(game.question).dealt, text, right),
  ),
  hasVerdict: when((game) => present(game.question).verdict !== null),
  hasYetToPick: when<"PICK">((game, { seat }) => quiz.seatsToPick(game).includes(seat)),
  isAChoice: when<"PICK">((game, { choice }) => quiz.isOnOffer(game, choice)),

  hasTheTurn: when<SeatEvent>((game, { seat }) => turn.turnOf(game) === seat),
  holdsNoPassedSpins: when<"PASS">((game, { seat }) => !turn.holdsPassedSpins(game, seat)),
  receiverIsClear: when<"PASS">((game, { seat, to }) => turn.receiverIsClear(game, seat, to)),
  isLastPlayerLeft: when(turn.isLastPlayerLeft),
  squareIsOnOffer: when<"MOVE">((game, { square }, rules) =>
    spin.squaresOnOffer(rules, game).includes(square),
  ),

  correctionIsPossible: when<"CORRECT">((game, event, rules) => correctionIsPossible(rules, game, event)),
  givesNoPassedSpins: when<"CORRECT">((_, { passed }) => !passed),
  givesNoEarnedSpins: when<"CORRECT">((_, { earned }) => !earned),
  leavesTheQuestionIntact: when<"CORRECT">(
    (game, event, rules) => game.question === null || !changesWhoIsIn(rules, game, event),
  ),
  trimIsPossible: when<"TRIM">(trimIsPossible),
};

/** The guards that choose the way on. */
const forks = {
  hasAQuestionHalf: when((game, _, rules) => roundOf(rules, game).questions > 0),
  hasNoQuestionHalf: when((game, _, rules) => roundOf(rules, game).questions === 0),
  hasBuzzers: when((_, __, rules) => hasBuzzers(rules)),
  hasQuestionsLeft: when(quiz.hasQuestionsLeft),
  allHavePicked: when((game) => quiz.seatsToPick(game).length === 0),
  hasSpinsLeft: when((game) => turn.nextToSpin(game) !== null),
  hasAnotherRound: when((game, _, rules) => game.round < rules.rounds.length),
  everyoneIsOut: when((game) => playersIn(game).length === 0),
  moveHasOneSquare: when((game, _, rules) => spin.squaresOnOffer(rules, game).length === 1),
  moveHasAPick: when((game, _, rules) => spin.squaresOnOffer(rules, game).length > 1),
  mayLoseAWhammy: when((game, _, rules) => spin.mayLoseAWhammy(rules, game)),
};

const actions = {
  openWindow: play((game) => ({ ...game, window: game.window + 1 })),

  showQuestion: play<"SHOW_QUESTION">((game, { choices }) => quiz.showQuestion(game, choices)),
  putQuestionAway: play(quiz.putQuestionAway),
  takeBuzz: play<"BUZZ">((game, { seat }) => quiz.takeBuzz(game, seat)),
  noteAnswer: play<"ANSWER">((game, { said }) => quiz.noteAnswer(game, said)),
  judgeAnswer: play<"JUDGE">((game, { text, right, withheld }) =>
    quiz.judgeAnswer(game, text, right, withheld),
  ),
  takePick: play<"PICK">((game, { seat, choice }) => quiz.takePick(game, seat, choice)),
  awardSpins: play(quiz.awardSpins),

  giveSpins: play((game, _, rules) => turn.giveSpins(rules, game)),
  fixOrder: play<"OPEN_BOARD">((game, { lot }, rules) => ({
    ...game,
    order: turn.orderOfPlay(rules, game, lot),
  })),
  restock: play<"NEXT" | "OPEN_BOARD">((game, { draw }, rules) => restock(rules, game, draw)),
  // A correction can put a prize back in stock. Only empty faces are filled, so there is little to draw.
  fillEmptyFaces: play((game, _, rules) => restock(rules, game, 0)),
  passSpins: play<"PASS">((game, { seat, to }) => turn.passSpins(game, seat, to)),
  lapseSpins: play<"WALK_AWAY">((game, { seat }) => turn.lapseSpins(game, seat)),
  markInterrupted: play((game) => ({ ...game, interrupted: true })),
  forgetInterruption: play((game) => ({ ...game, interrupted: false })),
  stopLight: play<"STOP">((game, { square, faces }) => spin.stopLight(game, square, faces)),
  followMove: play((game, _, rules) => spin.moveLight(game, at(spin.squaresOnOffer(rules, game), 0))),
  moveToPick: play<"MOVE">((game, { square }) => spin.moveLight(game, square)),
  moveToBestFace: play((game, _, rules) => spin.moveLight(game, spin.bestSquareOnOffer(rules, game))),
  takeFace: play((game, _, rules) => spin.takeFace(rules, game, null)),
  takeReward: play<"CHOOSE">((game, { reward }, rules) => spin.takeFace(rules, game, reward)),
  takeCash: play((game, _, rules) => spin.takeFace(rules, game, "cash")),
  clearSpin: play((game) => ({ ...game, spin: null })),
  beginNextRound: play(turn.beginNextRound),

  rename: play<"RENAME">((game, { type: _, seat, ...who }) => withPlayer(game, seat, who)),
  correct: play<"CORRECT">((game, event, rules) => correct(rules, game, event)),
  trim: play<"TRIM">(trim),
};

export const gameSetup = setup({
  types: {} as {
    context: GameContext;
    input: GameInput;
    events: GameEvent;
    meta: StepMeta;
  },
  guards: { ...permissions, ...forks },
  actions,
});
