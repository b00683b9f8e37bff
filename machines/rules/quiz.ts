import { at, present, type Seat } from "./basics.ts";
import { choicesAfterAnswer } from "./choices.ts";
import { type Choice, type Game, playersIn, type QuestionPlay } from "./position.ts";

/** How a question went for one seat, in the score sheet's words. */
export type Outcome = "buzz-right" | "buzz-wrong" | "buzz-silent" | "right" | "wrong" | "-";

const SPINS_FOR: Readonly<Partial<Record<Outcome, number>>> = { "buzz-right": 3, right: 1 };

/** A press this soon before the buzzers open locks a player out for as long again. */
export const EARLY_PRESS_LOCKOUT_MS = 250;

function withQuestion(game: Game, change: Partial<QuestionPlay>): Game {
  return { ...game, question: { ...present(game.question), ...change } };
}

export function hasQuestionsLeft(game: Game): boolean {
  return game.asked < at(game.quota, game.round - 1);
}

export function showQuestion(game: Game, dealt: readonly Choice[]): Game {
  return { ...game, question: { dealt, choices: dealt, buzzer: null, said: null, verdict: null, picks: [] } };
}

export function putQuestionAway(game: Game): Game {
  return { ...game, question: null, questionIndex: game.questionIndex + 1 };
}

export function takeBuzz(game: Game, buzzer: Seat): Game {
  return withQuestion(game, { buzzer });
}

export function noteAnswer(game: Game, said: string | null): Game {
  return withQuestion(game, { said });
}

/** A second verdict changes the choices, so the picks made from the old ones are void. */
export function judgeAnswer(game: Game, text: string, right: boolean, withheld = false): Game {
  const { withheld: _, ...play } = present(game.question);
  const shown = withheld
    ? { choices: play.dealt, withheld }
    : { choices: choicesAfterAnswer(play.dealt, text, right) };
  return { ...game, question: { ...play, ...shown, verdict: right ? "right" : "wrong", picks: [] } };
}

/** The players still in who neither buzzed nor have picked yet. */
export function seatsToPick(game: Game): Seat[] {
  const { buzzer, picks } = present(game.question);
  return playersIn(game)
    .map((player) => player.seat)
    .filter((seat) => seat !== buzzer && !picks.some((pick) => pick.seat === seat));
}

export function isOnOffer(game: Game, choice: number): boolean {
  return present(game.question).choices[choice - 1] !== undefined;
}

export function takePick(game: Game, seat: Seat, choice: number): Game {
  return withQuestion(game, { picks: [...present(game.question).picks, { seat, choice }] });
}

export function outcomeFor(question: QuestionPlay, seat: Seat): Outcome {
  if (seat === question.buzzer) return `buzz-${question.verdict ?? "silent"}`;
  const pick = question.picks.find((made) => made.seat === seat);
  if (!pick) return "-";
  return at(question.choices, pick.choice - 1).right ? "right" : "wrong";
}

export function spinsFor(outcome: Outcome): number {
  return SPINS_FOR[outcome] ?? 0;
}

export function awardSpins(game: Game): Game {
  const question = present(game.question);
  const players = game.players.map((player) => ({
    ...player,
    earned: player.earned + spinsFor(outcomeFor(question, player.seat)),
  }));
  return { ...game, players, asked: game.asked + 1 };
}
