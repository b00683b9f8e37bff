import { at } from "../../../machines/rules/basics.ts";
import { type Position, roundOf } from "../../../machines/rules/position.ts";
import { spinsFor } from "../../../machines/rules/quiz.ts";
import type { RoundRules } from "../../../machines/rules/ruleset.ts";
import { phaseOf } from "../../../machines/rules/summary.ts";
import { spinsOf } from "../../../machines/rules/turn.ts";
import { type History, playsOf, positionOf } from "../../engine/runner/history.ts";
import type { Pace } from "./pace.ts";

const USUAL_SPINS_PER_QUESTION = 3.5;
const GUESS_WEIGHT_QUESTIONS = 2;
/** How much one spin's length varies, as a share of its mean. */
const SPIN_SPREAD = 0.4;
/** Standard deviations kept in hand as the last board half begins, so that it seldom needs a second trim. */
const MARGIN_BEFORE = 3.75;
/** Those kept in hand for a last board half that is still to be earned. */
const MARGIN_DURING = 1;
/** At round 1's tally, round 2 may claim this share of the time left. It usually needs about two thirds. */
const ROUND_TWO_CLAIM = 0.55;
const SHARE_STEPS = 200;

export interface Outlook {
  readonly history: History;
  readonly pace: Pace;
  readonly leftMs: number;
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** A move is left out, as it ends on one of the other faces. */
function extraSpinChance({ squares }: RoundRules): number {
  const faces = squares.flat().filter((face) => face.kind !== "move");
  return Math.min(0.9, faces.filter((face) => "spin" in face && face.spin).length / faces.length);
}

/** The time to play out this many spins and those that they win, with `margin` standard deviations added. */
function boardMs(round: RoundRules, pace: Pace, spins: number, margin: number): number {
  const again = extraSpinChance(round);
  const variance = spins * (again / (1 - again) ** 2 + SPIN_SPREAD ** 2 / (1 - again));
  return pace.spinMs * (spins / (1 - again) + margin * Math.sqrt(variance));
}

function spinsPerQuestion(history: History): number {
  const awards = playsOf(history).flatMap((play) =>
    play.kind === "question" ? [sum(play.outcomes.map(spinsFor))] : [],
  );
  return (
    (sum(awards) + GUESS_WEIGHT_QUESTIONS * USUAL_SPINS_PER_QUESTION) /
    (awards.length + GUESS_WEIGHT_QUESTIONS)
  );
}

/** The time that a round needs, if it has this many questions in all. */
function roundMs({ history, pace }: Outlook, index: number, quota: number, perQuestion: number): number {
  const { round, asked, players } = positionOf(history);
  const { rounds } = history.header.rules;
  if (index < round - 1) return 0;
  const now = index === round - 1;
  const questions = quota - (now ? asked : 0);
  const spins = questions * perQuestion + (now ? sum(players.map(spinsOf)) : 0);
  // Opening a round and opening its board each take about as long as a spin.
  const openingsMs = (now ? 1 : 2) * pace.spinMs;
  const margin = index === rounds.length - 1 ? MARGIN_DURING : 0;
  return openingsMs + questions * pace.questionMs + boardMs(at(rounds, index), pace, spins, margin);
}

/** The questions that a round can no longer lose: those asked, one in play, and the game's first. */
function fewestQuestions({ round, asked, step, quota }: Position, index: number): number {
  if (index > round - 1) return 0;
  if (index < round - 1 || phaseOf(step) !== "questions" || step === "tally") return at(quota, index);
  const inPlay = step !== "intro" && step !== "ready" && step !== "revealed";
  return Math.max(asked + Number(inPlay), round === 1 ? 1 : 0);
}

/** How many questions each round has time for, with their spins. The longer round gives way first. */
export function questionsThatFit(outlook: Outlook): number[] {
  const position = positionOf(outlook.history);
  const perQuestion = spinsPerQuestion(outlook.history);
  const quota = [...position.quota];
  while (sum(quota.map((count, index) => roundMs(outlook, index, count, perQuestion))) > outlook.leftMs) {
    const spare = quota.map((count, index) => (count > fewestQuestions(position, index) ? count : 0));
    if (sum(spare) === 0) break;
    const longest = spare.indexOf(Math.max(...spare));
    quota[longest] = at(quota, longest) - 1;
  }
  return quota;
}

/** Each seat's spins so far in this board half. */
function spinsTaken(history: History): number[] {
  const { players, step } = positionOf(history);
  const plays = playsOf(history);
  const half = step === "tally" ? [] : plays.slice(plays.findLastIndex((play) => play.kind === "order"));
  return players.map(({ seat }) => half.filter((play) => play.kind === "spin" && play.seat === seat).length);
}

/**
 * Cuts every team to the same share of its spins in this half, those already taken included. So equal
 * teams stay equal, a team that earned more never keeps fewer, and one that has not spun keeps a spin.
 */
export function shareOut(
  held: readonly number[],
  taken: readonly number[],
  fits: (spins: number) => boolean,
): number[] {
  const atShare = (share: number): number[] =>
    held.map((spins, index) => {
      const had = at(taken, index);
      return Math.min(spins, Math.max(had === 0 ? 1 : 0, Math.round(share * (had + spins)) - had));
    });
  for (let step = SHARE_STEPS; step > 0; step--) {
    const kept = atShare(step / SHARE_STEPS);
    if (fits(sum(kept))) return kept;
  }
  return atShare(0);
}

/** The time kept for the next round: none, if it would not hold one question and its spins. */
function claimOfNextRound(outlook: Outlook): number {
  const { round, quota } = positionOf(outlook.history);
  if (round === quota.length) return 0;
  const needs = (questions: number): number =>
    roundMs(outlook, round, questions, spinsPerQuestion(outlook.history));
  const claimMs = Math.min(ROUND_TWO_CLAIM * outlook.leftMs, needs(at(quota, round)));
  return claimMs < needs(1) ? 0 : claimMs;
}

/** How many spins each seat has time for, at the tally or before a spin. */
export function spinsThatFit(outlook: Outlook): number[] {
  const { history, pace, leftMs } = outlook;
  const position = positionOf(history);
  const [held, taken] = [position.players.map(spinsOf), spinsTaken(history)];
  const atTally = position.step === "tally";
  const untouched = sum(taken) === 0;
  const margin = atTally ? MARGIN_BEFORE : (MARGIN_BEFORE + MARGIN_DURING) / 2;
  // One spin's time is kept for opening the board, and one for the last result and the winner.
  // A round with no questions must still be opened and tallied.
  const roundsToCome = position.quota.length - position.round;
  const usableMs = leftMs - pace.spinMs * (1 + Number(atTally) + 2 * roundsToCome);
  // Once somebody has spun, a trim falls unevenly and may decide the game, so every spin that fits is kept.
  const roomFor = Math.floor((roundsToCome > 0 ? usableMs : leftMs) / pace.spinMs);
  if (!untouched) return shareOut(held, taken, (spins) => spins <= roomFor);
  const round = roundOf(history.header.rules, position);
  // Once the board has begun, it is fairer to shorten the next round than this one.
  const claimMs = atTally ? claimOfNextRound(outlook) : 0;
  const fits = (spins: number): boolean =>
    boardMs(round, pace, spins, margin) <= usableMs &&
    boardMs(round, pace, spins, 0) <= leftMs - pace.spinMs - claimMs;
  const kept = shareOut(held, taken, fits);
  // With no time for even one spin each, none spins.
  return hasBeenPlayed(history) && sum(kept) * pace.spinMs > usableMs ? held.map(() => 0) : kept;
}

/** A game with no spin at all would have no winner. */
function hasBeenPlayed(history: History): boolean {
  return playsOf(history).some((play) => play.kind === "spin");
}
