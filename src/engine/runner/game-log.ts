import { advance } from "../../../machines/game/advance.ts";
import type { GameEvent } from "../../../machines/game/events.ts";
import { brokenRule } from "../../../machines/game/refusal.ts";
import type { Position } from "../../../machines/rules/position.ts";
import type { PauseReason } from "../../../machines/show/events.ts";
import type { Play } from "../../protocol/play.ts";
import type { Clock } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { type History, historyOf, positionOf, redoTarget, undoTarget, withEntry } from "./history.ts";
import type { Entry, Header, Journal } from "./journal.ts";
import { playOf } from "./plays.ts";

interface LogParts {
  readonly journal: Journal;
  readonly clock: Clock;
  readonly words: Words;
}

/** Runs the chart and keeps the journal. Each change is written before it can be seen. */
export class GameLog {
  seq: number;
  history: History | null;
  readonly #parts: LogParts;

  constructor(parts: LogParts) {
    this.#parts = parts;
    const { seq, game } = parts.journal.recover();
    this.seq = seq;
    this.history = game && game.entries.at(-1)?.kind !== "close" ? historyOf(game) : null;
  }

  /** The game in play, for a command that needs one. */
  get game(): History {
    if (!this.history) throw new UserError(this.#parts.words.game.noGame);
    return this.history;
  }

  get position(): Position {
    return positionOf(this.game);
  }

  get isOver(): boolean {
    return this.position.step === "over";
  }

  begin(game: Omit<Header, "seq" | "time">): void {
    const seq = this.seq + 1;
    // Windows go on counting from game to game, so that a command for the last game cannot fit this one.
    const window = Math.max(seq, this.history ? this.position.window + 1 : 0);
    const header = { ...game, seq, time: this.#parts.clock.date(), position: { ...game.position, window } };
    this.#parts.journal.begin(header);
    this.seq = seq;
    this.history = historyOf({ header, entries: [] });
  }

  /** Takes all of the events as one step, or refuses and changes nothing. A new name is only noted. */
  step(command: object, events: readonly GameEvent[]): "step" | "note" {
    const { rules } = this.game.header;
    let position = this.position;
    const plays: Play[] = [];
    for (const event of events) {
      const next = advance(rules, position, event);
      if (!next) {
        const why = this.#parts.words.refusal[brokenRule(rules, position, event)](
          "seat" in event ? event.seat : 0,
        );
        throw new UserError(this.#parts.words.game.refused(why));
      }
      const play = playOf(rules, position, event, next);
      if (play) plays.push(play);
      position = next;
    }
    const kind = events.every(({ type }) => type === "RENAME") ? "note" : "step";
    this.#append({ kind, command, drawn: events, plays, position });
    return kind;
  }

  travel(kind: "undo" | "redo"): void {
    const target = (kind === "undo" ? undoTarget : redoTarget)(this.game);
    if (!target)
      throw new UserError(this.#parts.words.game[kind === "undo" ? "nothingToUndo" : "nothingToRedo"]);
    const position = { ...target, window: this.position.window + 1 };
    this.#append({ kind, command: { type: kind }, drawn: [], plays: [], position });
  }

  /** A spin in flight is cut short. */
  pause(reason: PauseReason): void {
    const command = { type: "pause", reason };
    if (this.position.step === "spinning") this.step(command, [{ type: "INTERRUPT" }]);
    else this.note(command);
  }

  note(command: object): void {
    this.#append({ kind: "note", command, drawn: [], plays: [], position: this.position });
  }

  close(): void {
    this.#append({
      kind: "close",
      command: { type: "close-game" },
      drawn: [],
      plays: [],
      position: this.position,
    });
    this.history = null;
  }

  #append(change: Omit<Entry, "seq" | "time">): void {
    const entry = { seq: this.seq + 1, time: this.#parts.clock.date(), ...change };
    this.#parts.journal.append(entry);
    this.seq = entry.seq;
    this.history = withEntry(this.game, entry);
  }
}
