import { z } from "zod";
import type { Seat } from "../../machines/rules/basics.ts";
import type { Reign } from "../../machines/rules/position.ts";
import type { Prize } from "../../machines/rules/ruleset.ts";
import type { Crown } from "../../machines/rules/winning.ts";
import { command, lineArg } from "./command.ts";

export const MAX_STOCK = 1_000_000;

export const gameArg = lineArg(100).describe("a game's id");
const rules = lineArg(100).optional().describe("the ruleset whose prizes are meant, if not the usual one");

export const recordCommands = {
  "list-games": command("host", "Give the finished games, newest first.", {
    skip: z.int().min(0).default(0),
    count: z.int().min(1).max(100).default(20),
  }),
  "game-sheet": command("host", "Give a game's score sheet.", { game: gameArg }),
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

export interface Champion extends Reign {
  readonly seat: Seat;
  readonly name: string;
}

export interface RecordedPlayer {
  readonly seat: Seat;
  readonly name: string;
  /** The id of somebody who was known from before this game. */
  readonly person?: string | undefined;
  readonly score: number;
  readonly winner: boolean;
  readonly computer: boolean;
  /** The prizes kept, so none for a loser. */
  readonly prizes: readonly Prize[];
  readonly crown: Crown | null;
}

/** A finished game's result. */
export interface GameRecord {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
  readonly rules: string;
  readonly unit: string;
  /** Whether the game was played for the champion's title. */
  readonly titled: boolean;
  readonly className: string | null;
  readonly players: readonly RecordedPlayer[];
}

export interface StoreView {
  readonly folder: string;
  /** Why play is not being saved just now, as on a full disk. */
  readonly failing: string | null;
  /** Damage found on starting, and what was done about it. */
  readonly notices: readonly string[];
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
