import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { Cue } from "../../protocol/cues.ts";

/** A rest has 0 Hz. The piezo takes up to eight notes at once, from 490 Hz up. */
export interface Note {
  readonly hz: number;
  readonly centiseconds: number;
}

/** A small disc is nearly mute an octave below this. */
const C6_HZ = 1046.5;

/** Each note is its semitones above C6, or null for a rest, and its length in centiseconds. */
function tune(...notes: (readonly [number | null, number])[]): Note[] {
  return notes.map(([semitones, centiseconds]) => ({
    hz: semitones === null ? 0 : Math.round(C6_HZ * 2 ** (semitones / 12)),
    centiseconds,
  }));
}

/** They differ in rhythm as well as pitch, so that no good ear is needed. */
const SEAT_CALLS = [
  tune([0, 40]),
  tune([4, 16], [null, 6], [4, 16]),
  tune([7, 9], [null, 5], [7, 9], [null, 5], [7, 9]),
  tune([5, 14], [12, 28]),
  tune([16, 14], [9, 28]),
  tune([19, 7], [14, 7], [19, 7], [14, 7], [19, 7], [14, 7]),
];
const CASH = tune([7, 7], [12, 7], [16, 7], [19, 22]);
const WHAMMY = tune([2, 18], [0, 18], [-2, 18], [-5, 22], [-9, 26], [-12, 60]);
const WINNER = tune([0, 14], [4, 14], [7, 14], [12, 30], [null, 8], [9, 14], [14, 14], [19, 70]);
const PASS = tune([9, 8], [null, 4], [2, 14]);
const TIME_UP = tune([-7, 50]);

export function seatCall(seat: Seat): readonly Note[] {
  return at(SEAT_CALLS, seat - 1);
}

/** Null for a cue that has no sound. A new player's turn has their call, unless it would cut a pass's short. */
export function tuneFor(cue: Cue, before?: Cue): readonly Note[] | null {
  if (cue.name === "buzz") return seatCall(cue.seat);
  if (cue.name === "turn")
    return before?.seat === cue.seat || before?.name === "pass" ? null : seatCall(cue.seat);
  const tunes: Partial<Record<Cue["name"], Note[]>> = {
    cash: CASH,
    prize: CASH,
    "lose-whammy": CASH,
    whammy: WHAMMY,
    winner: WINNER,
    pass: PASS,
    "time-up": TIME_UP,
    "no-winner": TIME_UP,
  };
  return tunes[cue.name] ?? null;
}
