import { oneOf, type Random, type Seat } from "../../machines/rules/basics.ts";
import { CLOSE_BUZZ_MS } from "../protocol/rig-status.ts";
import type { BuzzRuling, BuzzWindow } from "./rig.ts";

/** A buzzer's press, on the host's clock. */
export interface Buzz {
  readonly seat: Seat;
  readonly at: number;
}

const NOBODY_BUZZED: BuzzRuling = { seat: null, runnerUp: null, tie: false };

/** When a seat's buzzer starts to count: at the opening, or later if it was pressed just before. */
export function hearsFrom(seat: Seat, buzzes: readonly Buzz[], openedAt: number, lockoutMs: number): number {
  const early = buzzes.filter((buzz) => buzz.seat === seat && buzz.at < openedAt);
  return Math.max(openedAt, ...early.map((buzz) => buzz.at + lockoutMs));
}

/** Each seat's first press that counts, earliest first. `buzzes` includes those from before the opening. */
export function countedBuzzes(buzzes: readonly Buzz[], window: BuzzWindow, openedAt: number): Buzz[] {
  return window.seats
    .map((seat) => {
      const from = hearsFrom(seat, buzzes, openedAt, window.lockoutMs);
      const heard = buzzes.filter((buzz) => buzz.seat === seat && buzz.at >= from);
      return { seat, at: Math.min(...heard.map((buzz) => buzz.at)) };
    })
    .filter((buzz) => buzz.at < openedAt + window.ms)
    .sort((a, b) => a.at - b.at);
}

/** Rules on presses that count, given earliest first. Presses at the same moment are drawn by lot. */
export function ruleOn(counted: readonly Buzz[], random: Random): BuzzRuling {
  const [first] = counted;
  if (!first) return NOBODY_BUZZED;
  const level = counted.filter((buzz) => buzz.at === first.at);
  const tie = level.length > 1;
  const winner = tie ? oneOf(level, random) : first;
  const next = counted.find((buzz) => buzz !== winner);
  const runnerUp =
    next && next.at - winner.at <= CLOSE_BUZZ_MS
      ? { seat: next.seat, marginUs: Math.round((next.at - winner.at) * 1000) }
      : null;
  return { seat: winner.seat, runnerUp, tie };
}
