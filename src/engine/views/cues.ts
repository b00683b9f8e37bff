import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import { type Position, playerAt, type ShownFace } from "../../../machines/rules/position.ts";
import { shownFace, stocked } from "../../../machines/rules/prizes.ts";
import { outcomeFor, spinsFor } from "../../../machines/rules/quiz.ts";
import { winnersOf } from "../../../machines/rules/summary.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import type { PauseReason, Practice } from "../../../machines/show/events.ts";
import type { Cue } from "../../protocol/cues.ts";
import { type History, latest } from "../runner/history.ts";
import { trimmedAt } from "../runner/trims.ts";

/** `amount` is how far the face moved the score. */
function faceCue(seat: Seat, face: ShownFace, amount: number): Cue {
  if (face.kind === "move") return { name: "move", seat };
  if (face.kind === "whammy") return { name: "whammy", seat, amount };
  if (face.kind === "prize") return { name: "prize", seat, amount: face.value, prize: face.name };
  return { name: "cash", seat, amount, spin: "spin" in face && face.spin };
}

function landingCue(position: Position): Cue {
  const { seat, won, reward, scoreBefore } = present(position.spin);
  if (reward === "lose-whammy") return { name: "lose-whammy", seat };
  return faceCue(seat, present(won), Math.abs(playerAt(position, seat).score - scoreBefore));
}

/** The cues with which the game's present step began, as far as the step itself tells. */
export function arrivalCues(history: History): Cue[] {
  const { position, plays } = latest(history);
  const { question, players } = position;
  switch (position.step) {
    case "intro":
      return [{ name: "round", seat: null, round: position.round }];
    case "ready":
      return [{ name: "ready", seat: null }];
    case "reading":
      return [{ name: "question", seat: null }];
    case "buzzing":
      return [{ name: "buzzers-open", seat: null }];
    case "answering":
      return [{ name: "buzz", seat: present(present(question).buzzer) }];
    case "judging":
      return [{ name: "answer", seat: present(present(question).buzzer) }];
    case "picking":
      return [{ name: "choices", seat: null }];
    case "picked":
      return [{ name: "picks-in", seat: null }];
    case "revealed": {
      const earners = players.filter(({ seat }) => spinsFor(outcomeFor(present(question), seat)) > 0);
      return [{ name: "reveal", seat: null, earners: earners.map(({ seat }) => seat) }];
    }
    case "tally":
      return [{ name: "tally", seat: null }];
    case "deciding":
      return [
        ...plays.flatMap((play): Cue[] =>
          play.kind === "pass" ? [{ name: "pass", seat: play.seat, to: play.to, amount: play.spins }] : [],
        ),
        { name: "turn", seat: present(turnOf(position)) },
      ];
    case "spinning":
      return [{ name: "spin", seat: present(turnOf(position)) }];
    case "moving":
    case "choosing":
      return [{ name: "offer", seat: present(position.spin).seat }];
    case "landed":
      return [landingCue(position)];
    case "over": {
      const winners = winnersOf(position);
      if (winners.length === 0) return [{ name: "no-winner", seat: null }];
      return winners.map(({ seat, score }) => ({ name: "winner", seat, amount: score }));
    }
  }
}

/** What happened on the way to the new step. */
function passingCues(before: Position, { step, question, spin }: Position): Cue[] {
  const cues: Cue[] = (question?.picks ?? [])
    .slice(before.question?.picks.length)
    .map(({ seat }) => ({ name: "pick", seat }));
  const wasTimed = before.step === "buzzing" || before.step === "answering";
  if (wasTimed && (step === "picking" || step === "picked")) {
    const { verdict, buzzer } = present(question);
    cues.push(verdict ? { name: "answer", seat: present(buzzer) } : { name: "time-up", seat: buzzer });
  }
  if (spin && spin.square !== (before.spin?.square ?? spin.stopped))
    cues.push({ name: "move", seat: spin.seat });
  return cues;
}

/** A correction or a trim opens a new window, though the same question is due or the same player decides. */
function isNewStep(before: Position, after: Position): boolean {
  if (after.window === before.window) return false;
  if (after.step !== before.step) return true;
  if (after.step === "deciding") return turnOf(after) !== turnOf(before);
  return after.step !== "ready" || after.questionIndex !== before.questionIndex;
}

/** The cues of one step forward. `before` is null as a game begins. */
export function stepCues(before: Position | null, history: History): Cue[] {
  if (!before) return [{ name: "game", seat: null }, ...arrivalCues(history)];
  const { position } = latest(history);
  return [
    ...passingCues(before, position),
    ...(trimmedAt(history) ? [{ name: "trim", seat: null } as const] : []),
    ...(isNewStep(before, position) ? arrivalCues(history) : []),
    ...position.players
      .filter(({ seat, out }) => out && !playerAt(before, seat).out)
      .map(({ seat }): Cue => ({ name: "out", seat })),
  ];
}

export function showCues(pausedBefore: PauseReason | null, paused: PauseReason | null): Cue[] {
  if ((pausedBefore === null) === (paused === null)) return [];
  return [{ name: paused ? "pause" : "resume", seat: null }];
}

function practiceCue(practice: Practice): Cue {
  if (practice.kind === "buzz") {
    if (!practice.ruling) return { name: "buzzers-open", seat: null };
    const { seat } = practice.ruling;
    return seat === null ? { name: "time-up", seat } : { name: "buzz", seat };
  }
  const { seat, rules, position, stop } = practice;
  if (!stop) return { name: "spin", seat };
  const face = shownFace(rules, stocked(rules, position), stop.square, at(stop.faces, stop.square - 1));
  return faceCue(seat, face, "amount" in face ? face.amount : 0);
}

export function practiceCues(practice: Practice): Cue[] {
  return [{ ...practiceCue(practice), practice: true }];
}
