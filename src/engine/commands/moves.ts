import { eventFor } from "../../../machines/game/draws.ts";
import type { GameEvent } from "../../../machines/game/events.ts";
import type { Offer } from "../../../machines/game/offers.ts";
import { type GamePrompt, promptOf } from "../../../machines/game/prompt.ts";
import { isNearMiss, meantAnswer } from "../../../machines/rules/answers/judge.ts";
import { at, type Random, type Seat } from "../../../machines/rules/basics.ts";
import { isTrueOrFalse } from "../../../machines/rules/choices.ts";
import { dealFaces } from "../../../machines/rules/light.ts";
import { type Position, roundOf } from "../../../machines/rules/position.ts";
import { choiceKey, type Question } from "../../../machines/rules/question.ts";
import type { ArgsOf } from "../../protocol/command.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Header } from "../runner/journal.ts";
import { listedLike } from "./listed-like.ts";

export interface Situation {
  readonly header: Header;
  readonly position: Position;
  readonly random: Random;
  readonly hosted: boolean;
  /** There is a host, who judges each answer. */
  readonly wordsAreRead: boolean;
  readonly words: Words;
}

/** Questions in the game's list beyond those that it still needs. */
export function spareQuestions(header: Header, position: Position): number {
  const needed = position.quota
    .slice(position.round - 1)
    .reduce((sum, count) => sum + count, -position.asked);
  return header.questions.length - position.questionIndex - needed - Number(position.step === "revealed");
}

/** The question in play or due next. When none is due, the chart refuses whatever is done with it. */
function questionOf({ header, position, words }: Situation): Question {
  const question = header.questions[position.questionIndex] ?? header.questions.at(-1);
  if (!question) throw new UserError(words.game.noQuestions);
  return question;
}

function drawn(situation: Situation, offer: Offer): GameEvent {
  const { header, position, random } = situation;
  return eventFor(offer, { rules: header.rules, position, random, question: () => questionOf(situation) });
}

/** What the command `next` takes. With no host to hear an answer, it ends the time for one. */
export function nextOffer({ offers, next }: GamePrompt, hosted: boolean): Offer | null {
  return next?.type === "ANSWER" && !hosted ? (offers.find(({ type }) => type === "TIME_UP") ?? null) : next;
}

function obviousNext(situation: Situation): GameEvent {
  const { header, position, hosted, words } = situation;
  const offer = nextOffer(promptOf(header.rules, position), hosted);
  // Only the light can say where a spin stops.
  if (!offer || offer.type === "STOP") throw new UserError(words.game.needsADecision);
  return drawn(situation, offer);
}

function judge(situation: Situation, args: ArgsOf<GameCommands["judge"]>): GameEvent[] {
  const { step, question: play } = situation.position;
  const question = questionOf(situation);
  // A fixed button gives a verdict with no words.
  const unsaid = args.right === undefined ? "" : ((args.right ? question.answer : question.wrong[0]) ?? "");
  const typed = args.text ?? play?.said ?? (play?.verdict ? at(play.choices, 0).text : unsaid);
  const found = meantAnswer(typed, question);
  const right = args.right ?? found === 0;
  // An answer is listed in the bank's own spelling, or the room would meet the same one in two.
  const listed = [question.answer, ...question.wrong];
  const meant = right && isNearMiss(typed, question) ? 0 : found;
  const answered = step === "answering" ? [obviousNext({ ...situation, hosted: true })] : [];
  if (meant !== null && (meant === 0) === right)
    return [...answered, { type: "JUDGE", text: at(listed, meant), right }];
  // A player's own words reach the room only by way of a host who has read them.
  const isShown = play?.choices.some(({ text }) => choiceKey(text) === choiceKey(typed));
  if (
    args.text === undefined &&
    play?.said &&
    !situation.wordsAreRead &&
    !isShown &&
    !isTrueOrFalse(play.dealt)
  )
    return [
      right
        ? { type: "JUDGE", text: question.answer, right }
        : { type: "JUDGE", text: typed, right, withheld: true },
    ];
  const isListed = meant !== null || listed.some((text) => choiceKey(text) === choiceKey(typed));
  return [...answered, { type: "JUDGE", text: isListed ? typed : listedLike(typed, listed), right }];
}

function enterStop(
  situation: Situation,
  { square, face, others }: ArgsOf<GameCommands["enter-stop"]>,
): GameEvent[] {
  const { header, position, random, words } = situation;
  if (!position.interrupted) throw new UserError(words.game.notInterrupted);
  const seen = [{ square, face }, ...others];
  const faces = dealFaces(roundOf(header.rules, position).squares, random).map(
    (dealt, index) => seen.find((landing) => landing.square === index + 1)?.face ?? dealt,
  );
  return [obviousNext(situation), { type: "STOP", square, faces }];
}

function replaceQuestion({ header, position, words }: Situation): GameEvent[] {
  if (spareQuestions(header, position) < 1) throw new UserError(words.game.noSpareQuestion);
  return [{ type: "REPLACE_QUESTION" }];
}

/** By the time that a move is made, a seat that was left out has been filled in. */
export type Seated<Args> = "seat" extends keyof Args ? Args & { readonly seat: Seat } : Args;

type Moves<Name extends keyof GameCommands> = {
  readonly [Key in Name]: (situation: Situation, args: Seated<ArgsOf<GameCommands[Key]>>) => GameEvent[];
};

/** The host's repairs, which work during a pause too. */
export const repairs: Moves<"replace-question" | "enter-stop" | "correct" | "trim"> = {
  "replace-question": replaceQuestion,
  "enter-stop": enterStop,
  correct: (_, args) => [{ type: "CORRECT", ...args }],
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
  "show-question": (situation) => [drawn(situation, { type: "SHOW_QUESTION" })],
  "open-buzzers": () => [{ type: "OPEN_BUZZERS" }],
  answer({ hosted, words }, { seat, text }) {
    if (!text && !hosted) throw new UserError(words.game.answerNeedsWords);
    return [{ type: "ANSWER", seat, said: text || null }];
  },
  judge,
  pick: (_, args) => [{ type: "PICK", ...args }],
  "time-up": ({ position }) => [{ type: "TIME_UP", window: position.window }],
  reveal: () => [{ type: "REVEAL" }],
  press: (_, args) => [{ type: "PRESS", ...args }],
  pass: (_, args) => [{ type: "PASS", ...args }],
  "walk-away": (_, args) => [{ type: "WALK_AWAY", ...args }],
  move: (_, args) => [{ type: "MOVE", ...args }],
  choose: (_, args) => [{ type: "CHOOSE", ...args }],
};
