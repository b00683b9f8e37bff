import { z } from "zod";
import { command, lineArg, nameArg, seatCountArg } from "./command.ts";

export const MOST_CONTESTANTS = 128;
export const FEWEST_HEAT_SEATS = 2;
export const MAX_ROSTER_LENGTH = 50_000;

const heat = z.int().min(1).describe("a heat's id, from the bracket");
const contestant = nameArg.describe("a name on the roster");
const seats = seatCountArg.min(FEWEST_HEAT_SEATS);

export const heatsCommands = {
  "set-roster": command("host", "Replace the roster, before the draw. Gives the lines that were left out.", {
    list: z.string().max(MAX_ROSTER_LENGTH).describe("the names as pasted"),
  }),
  "plan-heats": command("host", "Change the plan of the heats. What is left out stays as it is.", {
    seats: seats.optional().describe("the most that play one heat, from the next draw on"),
    finalSeats: seats.optional().describe("the most that play the final; left out, it follows `seats`"),
    finalPrizes: z.array(lineArg(200)).max(200).optional().describe("the prizes that only the final shows"),
  }),
  "draw-heats": command(
    "host",
    "Draw the heats, or draw them again before any is played, and set up the first.",
    {
      inOrder: z.boolean().default(false).describe("keep the roster's order"),
    },
  ),
  "add-contestant": command("host", "Add a name to the roster and, after the draw, to a heat.", {
    name: nameArg,
  }),
  "rename-contestant": command("host", "Correct a name on the roster.", { contestant, name: nameArg }),
  "remove-contestant": command("host", "Take a name off the roster, before the draw.", { contestant }),
  "no-show": command("host", "Let a contestant's next heat go on without them, or bring them back.", {
    contestant,
    absent: z.boolean().default(true),
  }),
  "choose-heat": command("host", "Set up this heat next, out of its turn.", { heat }),
  "decide-heat": command("host", "Settle a heat that was tied or had no winner, with no further game.", {
    heat,
    winner: contestant.optional().describe("left out, it is drawn by lot"),
  }),
  "undo-heat": command(
    "host",
    "Take back a heat's last result, with its prizes and every game that followed from it.",
    {
      heat,
    },
  ),
  "clear-heats": command(
    "host",
    "Drop the draw. The roster stays, and so do past games and their prizes.",
    {},
  ),
};

/** A `round` is a game between the first round and the semi-finals. A `qualifier` makes room for a late entry. */
export type HeatKind = "heat" | "qualifier" | "round" | "semi-final" | "final" | "bye";

export interface HeatTitle {
  readonly kind: HeatKind;
  /** Counts from 1. */
  readonly round: number;
  /** Among the games of its kind in its round. */
  readonly number: number;
}

/** A contestant in a heat, or the place kept for the winner of an earlier one. */
export type Place =
  | {
      readonly name: string;
      readonly status: "in" | "through" | "out" | "absent";
      readonly score: number | null;
    }
  | { readonly winnerOf: number };

export interface HeatView extends HeatTitle {
  readonly id: number;
  /** The heats whose winners play this one. */
  readonly from: readonly number[];
  readonly state: "waiting" | "ready" | "running" | "done";
  /** Why it must be played again, by those who are still in. */
  readonly again: "tie" | "no-winner" | null;
  /** It has a result that can be taken back. */
  readonly played: boolean;
  readonly places: readonly Place[];
}

export interface BracketView {
  /** In the order of play, so the final is last. */
  readonly heats: readonly HeatView[];
  /** Null once the final is done. */
  readonly next: number | null;
  readonly unit: string;
}

export interface HeatsView {
  readonly roster: readonly string[];
  readonly seats: number;
  readonly finalSeats: number;
  /** Those of the next game's ruleset. */
  readonly prizes: readonly { readonly name: string; readonly value: number; readonly forFinal: boolean }[];
  /** How many games each round has left, with no replay: as drawn, or as a draw would have it. */
  readonly gamesLeft: readonly number[];
  readonly questions: { readonly needed: number; readonly notYetAsked: number };
  /** Null before the draw. */
  readonly bracket: BracketView | null;
}

/** The heat that a game is, as its journal keeps it. */
export interface HeatMark {
  readonly draw: string;
  readonly id: number;
  /** By seat. */
  readonly contestants: readonly number[];
}

/** What the heats ask of the next game. */
export interface NextHeat {
  readonly mark: HeatMark;
  readonly players: readonly { readonly name: string; readonly person: string | null }[];
}
