import type { z } from "zod";
import type { Random } from "../../machines/rules/basics.ts";
import type { Position } from "../../machines/rules/position.ts";
import type { Changed, Reply } from "../protocol/command.ts";
import type { Command } from "../protocol/commands.ts";
import type { Cue } from "../protocol/cues.ts";
import type { BuzzView, DeadlineView, GameView, PauseReason } from "../protocol/game-view.ts";
import type { Titleholder } from "../protocol/people.ts";
import type { Prompt } from "../protocol/prompt.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Press } from "../rig/rig.ts";
import type { Cancel, Clock } from "../system/clock.ts";
import type { Words } from "../words/catalogues.ts";
import type { History } from "./runner/history.ts";
import type { Header } from "./runner/journal.ts";
import type { Document } from "./store/documents.ts";
import type { MediaStore } from "./store/media.ts";

/** The game in play, secrets included. It leaves the process only through a view. */
export interface LiveGame {
  readonly history: History;
  readonly header: Header;
  readonly position: Position;
  readonly paused: PauseReason | null;
  /** The players have not been told of this step yet, or a practice has their buttons. Its time stands. */
  readonly held: boolean;
  readonly deadline: DeadlineView | null;
  readonly buzz: BuzzView | null;
}

/** All that a feature gets of the show. What it needs of another feature, `app/` hands it beside this. */
export interface ShowPort {
  readonly clock: Clock;
  readonly random: Random;
  /** Divides every wait. */
  readonly speed: number;
  /** Look a word up when it is said, and keep none. */
  readonly words: Words;

  game(): LiveGame | null;
  /** The game as the room may see it. */
  gameView(): GameView | null;
  /** The host's prompt. Null when there is neither a game in play nor a practice. */
  prompt(): Prompt | null;
  settings(): Settings;
  champions(): readonly Titleholder[];

  /** Sends as the host. Not before the show is assembled, and not from inside a listener for changes or cues. */
  send(command: Command): Reply;
  /** A press of a seat's button at a known time, which may lie in the past. */
  press(press: Press): void;

  /** After each change to the game, the show or the settings, once the journal has it. */
  onChange(listener: () => void): Cancel;
  /** The cues of one step, in order, after its change. */
  onCues(listener: (cues: readonly Cue[]) => void): Cancel;
  /** Every press of a button, wired or not, whether or not it counts. */
  onPress(listener: (press: Press) => void): Cancel;

  /** A small JSON file of the feature's own in the data folder. `onImported` gets the one that a show file brings. */
  document<Content extends object>(
    path: string,
    schema: z.ZodType<Content>,
    onImported?: (content: Content) => void,
  ): Document<Content>;
  /** A file stays for as long as a bank, a game or a document names its id. */
  readonly media: MediaStore;
  /** Has the pages sent their views again, when the feature's share of them has changed. */
  readonly viewChanged: Changed;
}
