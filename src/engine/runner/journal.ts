import type { Position } from "../../../machines/rules/position.ts";
import type { Question } from "../../../machines/rules/question.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { Computer } from "../../protocol/game-commands.ts";
import type { HeatMark } from "../../protocol/heats.ts";
import type { Play } from "../../protocol/play.ts";

export interface Seating {
  readonly computer: Computer | null;
  readonly members: readonly string[];
}

/** A journal's first line: all that a game needs, so that it opens without its source files. */
export interface Header {
  readonly id: string;
  readonly seq: number;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly rules: Ruleset;
  /** The game's questions in order, then the spares. */
  readonly questions: readonly Question[];
  readonly seats: readonly Seating[];
  readonly className: string | null;
  /** It counts for nothing, and its journal goes when it is put away. */
  readonly rehearsal: boolean;
  readonly heat?: HeatMark | undefined;
  readonly position: Position;
}

/** A `step` can be undone. A `note`, which is a pause, a resume or a new name, cannot. `close` puts the game away. */
export type EntryKind = "step" | "undo" | "redo" | "note" | "close";

/** One accepted command. `command` and `drawn` are there for the record: nothing is rebuilt from them. */
export interface Entry {
  readonly seq: number;
  readonly time: number;
  readonly kind: EntryKind;
  readonly command: object;
  readonly drawn: readonly object[];
  readonly plays: readonly Play[];
  readonly position: Position;
}

export interface SavedGame {
  readonly header: Header;
  readonly entries: readonly Entry[];
}

/** A write returns once it is on the disk. On a failing disk it never throws: it is made as soon as it can be. */
export interface Journal {
  /** The highest sequence number ever written, and the newest game. */
  recover(): { readonly seq: number; readonly game: SavedGame | null };
  begin(header: Header): void;
  append(entry: Entry): void;
}
