import { z } from "zod";
import type { Outcome } from "../../machines/rules/quiz.ts";
import { command, lineArg, nameArg, seatArg } from "./command.ts";
import { type GameRecord, gameArg } from "./records.ts";

export const MAX_CLASS_LIST_LENGTH = 50_000;
export const MAX_FINISH_MINUTES = 12 * 60;

const className = nameArg;

export const classroomCommands = {
  "deal-class": command("host", "Deal a class into three teams, and save it.", {
    className,
    list: z
      .string()
      .max(MAX_CLASS_LIST_LENGTH)
      .optional()
      .describe("the class list as pasted; left out, the saved pupils are dealt again"),
  }),
  "move-pupil": command("host", "Move a pupil to another team, or mark them absent.", {
    className,
    pupil: nameArg,
    seat: seatArg.nullable().describe("the team's seat, or null for absent"),
  }),
  "show-class": command("host", "Give a class's teams and its games.", { className }),
  "delete-class": command("host", "Delete a class's names and all its games.", { className }),
  "finish-by": command("host", "Trim questions and spins so that the game ends in time.", {
    minutes: z.number().positive().max(MAX_FINISH_MINUTES).nullable().describe("from now; null lifts it"),
    shownAs: lineArg(20).optional().describe("that time on the room's clock, if this computer's differs"),
  }),
  "game-report": command("host", "Give a game's questions and who got them right, also as CSV.", {
    game: gameArg,
  }),
};

export interface Team {
  readonly name: string;
  readonly members: readonly string[];
}

export interface StoredGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly beganAt: number;
}

/** The reply to `show-class`. */
export interface ClassSheet {
  readonly name: string;
  /** Empty for a class that only its games name. */
  readonly teams: readonly Team[];
  readonly absent: readonly string[];
  /** Newest first. `result` is null for a game that was not played to its end. */
  readonly games: readonly (StoredGame & { readonly result: GameRecord | null })[];
}

export interface ReportedAnswer {
  readonly outcome: Outcome;
  readonly right: boolean;
  readonly captain: string | null;
  readonly answer: string | null;
}

export interface ReportedQuestion {
  /** Counts through both rounds. */
  readonly number: number;
  readonly round: number;
  readonly question: string;
  readonly answer: string;
  readonly category: string | null;
  /** By seat. Null for a player who was out. */
  readonly answers: readonly (ReportedAnswer | null)[];
  readonly missedBy: number;
}

/** The reply to `game-report`. */
export interface Report extends StoredGame {
  readonly className: string | null;
  readonly unit: string;
  readonly finished: boolean;
  readonly teams: readonly (Team & {
    readonly score: number;
    readonly winner: boolean;
    readonly right: number;
  })[];
  readonly questions: readonly ReportedQuestion[];
  /** Questions' numbers, the worst first. */
  readonly mostMissed: readonly number[];
  readonly csv: string;
}

/** What is expected to fit before the finishing time. */
export interface FinishPlan {
  /** For each round, with those already asked. */
  readonly questions: readonly number[];
  readonly questionsInRules: readonly number[];
  readonly spinsTrimmed: number;
  /** The pace so far. */
  readonly questionSeconds: number;
  readonly spinSeconds: number;
  /** The host undid a trim, so this half is played in full. */
  readonly spared: boolean;
}

export interface FinishView {
  readonly shownAs: string;
  /** Null between games. */
  readonly plan: FinishPlan | null;
}
