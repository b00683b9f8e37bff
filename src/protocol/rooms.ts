import { z } from "zod";
import type { Seat } from "../../machines/rules/basics.ts";
import type { Outcome } from "../../machines/rules/quiz.ts";
import type { Prize } from "../../machines/rules/ruleset.ts";
import { command, lineArg, nameArg, seatArg } from "./command.ts";
import type { GameRecord } from "./records.ts";

export const MAX_CLASS_LIST_LENGTH = 50_000;
export const MAX_FINISH_MINUTES = 12 * 60;
export const MAX_STOCK = 1_000_000;

const className = nameArg;
const game = lineArg(100).describe("a game's id");
const rules = lineArg(100).optional().describe("the ruleset whose prizes are meant, if not the usual one");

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
  "game-report": command("host", "Give a game's questions and who got them right, also as CSV.", { game }),
};

export const boothCommands = {
  "next-game": command("host", "Start a game for the next players. The last ones' phones lose their seats.", {
    abandon: z.boolean().default(false).describe("give up a game that is still running"),
  }),
};

export const recordCommands = {
  "list-games": command("host", "Give the finished games, newest first.", {
    skip: z.int().min(0).default(0),
    count: z.int().min(1).max(100).default(20),
  }),
  "game-sheet": command("host", "Give a game's score sheet.", { game }),
  "list-prizes": command("host", "Give the prizes owed, those lately handed over, and the stock.", { rules }),
  "hand-over": command("host", "Tick off prizes as handed over, or take the tick back.", {
    prizes: z.array(lineArg(200)).min(1).max(1000).describe("their ids"),
    handedOver: z.boolean().default(true),
  }),
  restock: command("host", "Set how many of a prize are left, from the next game on.", {
    prize: z.string().max(60).describe("its name"),
    left: z.int().min(0).max(MAX_STOCK),
    rules,
  }),
};

export interface LeaderboardRow {
  readonly name: string;
  readonly score: number;
  readonly unit: string;
}

/** With no host, the options light up in turn, and a button takes the one that is lit. */
export type Scan =
  | { readonly kind: "choice"; readonly choice: number }
  | { readonly kind: "square"; readonly square: number }
  | { readonly kind: "reward"; readonly reward: "cash" | "lose-whammy" }
  | { readonly kind: "receiver"; readonly seat: Seat };

export interface RoomView {
  /** Today's best winning scores. */
  readonly leaderboard: readonly LeaderboardRow[];
  readonly scan: Scan | null;
  /** Podiums with one button for both. Before a spin it presses their luck, so they cannot pass with it. */
  readonly oneButton: readonly Seat[];
}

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

/** The reply to `list-games`. */
export interface GameList {
  readonly games: readonly GameRecord[];
  readonly total: number;
}

/** The reply to `game-sheet`. `rules` is the file that the sheet names, unless the ruleset ships. */
export interface SheetFiles {
  readonly sheet: string;
  readonly rules: string | null;
}

export interface WonPrize extends Prize {
  readonly id: string;
  readonly winner: string;
  readonly unit: string;
  /** Milliseconds since 1970. */
  readonly wonAt: number;
  readonly handedOver: boolean;
}

/** The reply to `list-prizes`. */
export interface PrizeList {
  /** Newest first. */
  readonly won: readonly WonPrize[];
  readonly stock: readonly { readonly name: string; readonly left: number }[];
}

export interface RoomsHostView {
  /** Changes whenever the replies about classes, games and prizes may have. */
  readonly revision: string;
  readonly classes: readonly string[];
  readonly finish: FinishView | null;
  /** The ruleset that `next-game` plays. */
  readonly nextRules: string;
}
