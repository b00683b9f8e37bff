import type { Seat } from "../../machines/rules/basics.ts";
import type { Reign } from "../../machines/rules/position.ts";
import type { Prize } from "../../machines/rules/ruleset.ts";
import type { Crown } from "../../machines/rules/winning.ts";

export interface Champion extends Reign {
  readonly seat: Seat;
  readonly name: string;
}

export interface RecordedPlayer {
  readonly seat: Seat;
  readonly name: string;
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
