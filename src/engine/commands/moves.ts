import type { GameEvent } from "../../../machines/game/events.ts";
import { at, present, type Random, shuffled } from "../../../machines/rules/basics.ts";
import { dealChoices } from "../../../machines/rules/choices.ts";
import { dealFaces } from "../../../machines/rules/light.ts";
import { type Position, roundOf } from "../../../machines/rules/position.ts";
import type { Question } from "../../../machines/rules/question.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import type { ArgsOf } from "../../protocol/command.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import { UserError } from "../../system/user-error.ts";
import { gameWords } from "../../words/en.ts";
import type { Header } from "../runner/journal.ts";
import { isRightAnswer, meantOption } from "./typed-answer.ts";

export interface Situation {
  readonly header: Header;
  readonly position: Position;
  readonly random: Random;
  readonly hosted: boolean;
}

/** Divisible by every count up to 16, so that picking among that many prizes favours none. */
export const DRAW_BOUND = 720_720;

/** Questions in the game's list beyond those that it still needs. */
export function spareQuestions(header: Header, position: Position): number {
  const needed = position.quota
    .slice(position.round - 1)
    .reduce((sum, count) => sum + count, -position.asked);
  return header.questions.length - position.questionIndex - needed - Number(position.step === "revealed");
}

/** The question in play or due next. When none is due, the chart refuses whatever is done with it. */
function questionOf({ header, position }: Situation): Question {
  return at(header.questions, Math.min(position.questionIndex, header.questions.length - 1));
}

const carryOn = ({ random }: Situation): GameEvent => ({ type: "NEXT", draw: random(DRAW_BOUND) });
const timeUp = ({ position }: Situation): GameEvent => ({ type: "TIME_UP", window: position.window });
const showQuestion = (situation: Situation): GameEvent => ({
  type: "SHOW_QUESTION",
  choices: dealChoices(questionOf(situation), situation.random),
});

const answerAloud = ({ position }: Situation): GameEvent => ({
  type: "ANSWER",
  seat: present(present(position.question).buzzer),
  said: null,
});

function obviousNext(situation: Situation): GameEvent {
  const { position, random } = situation;
  switch (position.step) {
    case "intro":
    case "revealed":
    case "landed":
      return carryOn(situation);
    case "ready":
      return showQuestion(situation);
    case "reading":
      return { type: "OPEN_BUZZERS" };
    case "buzzing":
    case "picking":
      return timeUp(situation);
    case "answering":
      return situation.hosted ? answerAloud(situation) : timeUp(situation);
    case "picked":
      return { type: "REVEAL" };
    case "tally": {
      const seats = position.players.map((player) => player.seat);
      return { type: "OPEN_BOARD", lot: shuffled(seats, random), draw: random(DRAW_BOUND) };
    }
    case "deciding":
      return { type: "PRESS", seat: present(turnOf(position)) };
    case "spinning":
    case "judging":
    case "moving":
    case "choosing":
    case "over":
      throw new UserError(gameWords.needsADecision);
  }
}

function judge(situation: Situation, args: ArgsOf<GameCommands["judge"]>): GameEvent[] {
  const { step, question: play } = situation.position;
  const question = questionOf(situation);
  const typed = args.text ?? play?.said ?? (play?.verdict ? at(play.choices, 0).text : "");
  const right = args.right ?? isRightAnswer(typed, question);
  // A near miss is listed in the bank's own spelling, or the same choice would be there twice.
  const listed = [question.answer, ...question.wrong];
  const meant = meantOption(typed, listed, question.question);
  const text = meant !== null && (meant === 0) === right ? at(listed, meant) : typed;
  return [...(step === "answering" ? [answerAloud(situation)] : []), { type: "JUDGE", text, right }];
}

function enterStop(
  situation: Situation,
  { square, face, others }: ArgsOf<GameCommands["enter-stop"]>,
): GameEvent[] {
  const { header, position, random } = situation;
  if (!position.interrupted) throw new UserError(gameWords.notInterrupted);
  const seen = [{ square, face }, ...others];
  const faces = dealFaces(roundOf(header.rules, position).squares, random).map(
    (dealt, index) => seen.find((landing) => landing.square === index + 1)?.face ?? dealt,
  );
  return [obviousNext(situation), { type: "STOP", square, faces }];
}

function replaceQuestion({ header, position }: Situation): GameEvent[] {
  if (spareQuestions(header, position) < 1) throw new UserError(gameWords.noSpareQuestion);
  return [{ type: "REPLACE_QUESTION" }];
}

type Moves<Name extends keyof GameCommands> = {
  readonly [Key in Name]: (situation: Situation, args: ArgsOf<GameCommands[Key]>) => GameEvent[];
};

/** The host's repairs, which work during a pause too. */
export const repairs: Moves<"replace-question" | "enter-stop" | "rename" | "correct" | "trim"> = {
  "replace-question": replaceQuestion,
  "enter-stop": enterStop,
  rename: (_, args) => [{ type: "RENAME", ...args }],
  // A result on show is finished first, so that the correction has one clear place on the score sheet.
  correct: (situation, args) => [
    ...(situation.position.step === "landed" ? [carryOn(situation)] : []),
    { type: "CORRECT", ...args },
  ],
  trim: (_, args) => [{ type: "TRIM", ...args }],
};

/** Each command of play as the chart's events, with all that must be drawn for them. */
export const moves: Moves<
  | "next"
  | "show-question"
  | "open-buzzers"
  | "answer"
  | "judge"
  | "pick"
  | "time-up"
  | "reveal"
  | "press"
  | "pass"
  | "walk-away"
  | "move"
  | "choose"
> = {
  next: (situation) => [obviousNext(situation)],
  "show-question": (situation) => [showQuestion(situation)],
  "open-buzzers": () => [{ type: "OPEN_BUZZERS" }],
  answer({ hosted }, { seat, text }) {
    if (!text && !hosted) throw new UserError(gameWords.answerNeedsWords);
    return [{ type: "ANSWER", seat, said: text || null }];
  },
  judge,
  pick: (_, args) => [{ type: "PICK", ...args }],
  "time-up": (situation) => [timeUp(situation)],
  reveal: () => [{ type: "REVEAL" }],
  press: (_, args) => [{ type: "PRESS", ...args }],
  pass: (_, args) => [{ type: "PASS", ...args }],
  "walk-away": (_, args) => [{ type: "WALK_AWAY", ...args }],
  move: (_, args) => [{ type: "MOVE", ...args }],
  choose: (_, args) => [{ type: "CHOOSE", ...args }],
};
