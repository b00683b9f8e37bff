import { at } from "../../../machines/rules/basics.ts";
import type { History } from "../../engine/runner/history.ts";

export interface Pace {
  readonly questionMs: number;
  readonly spinMs: number;
}

/** A guess for a class that has not played before. */
export const USUAL_PACE: Pace = { questionMs: 45_000, spinMs: 18_000 };

/** Only the latest count, since a class speeds up and tires. */
const QUESTIONS_REMEMBERED = 8;
const SPINS_REMEMBERED = 16;
/** Anything this many times longer than usual was an interruption, and does not count in full. */
const INTERRUPTION_FACTOR = 2.5;
/** The guess weighs as much as half a measurement. */
const GUESS_WEIGHT = 0.5;
const SHORTEST_MS = 100;

/** How long each question and each spin took, from the end of whatever came before it. */
function durations({ header, past }: History): Record<"question" | "spin", number[]> {
  const found = { question: [] as number[], spin: [] as number[] };
  let since = header.time;
  let step = header.position.step;
  for (const { plays, time, position } of past) {
    const kind = plays.find((play) => play.kind === "question" || play.kind === "spin")?.kind;
    if (kind) found[kind].push(Math.max(0, time - since));
    if (kind || step === "intro" || step === "tally") since = time;
    step = position.step;
  }
  return found;
}

function estimate(measured: readonly number[], guessMs: number): number {
  const sorted = [...measured, guessMs].sort((a, b) => a - b);
  const longest = INTERRUPTION_FACTOR * at(sorted, Math.floor((sorted.length - 1) / 2));
  const sum = measured.reduce((total, ms) => total + Math.min(ms, longest), GUESS_WEIGHT * guessMs);
  return Math.max(SHORTEST_MS, sum / (measured.length + GUESS_WEIGHT));
}

/** A game's pace so far. A class that is slow over its questions is expected to be slow over its spins. */
export function paceOf(history: History, guess: Pace): Pace {
  const { question, spin } = durations(history);
  const questionMs = estimate(question.slice(-QUESTIONS_REMEMBERED), guess.questionMs);
  const spinMs = estimate(spin.slice(-SPINS_REMEMBERED), (guess.spinMs * questionMs) / guess.questionMs);
  return { questionMs, spinMs };
}
