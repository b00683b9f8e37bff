import type { Cue } from "../../protocol/cues.ts";
import { signal } from "../../system/signal.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { CheckAccess } from "../check-access.ts";
import type { LinkExtras, SpareState } from "../link/link.ts";
import { sparePins } from "../pins.ts";
import type { Rig, SpareBoard } from "../rig.ts";
import { type Pin, pinName } from "../wire/pins.ts";
import type { RigFile } from "../wiring.ts";
import { tuneFor } from "./tunes.ts";

export interface Extras extends Pick<Rig, "showDigits" | "cue"> {
  spareBoard(): Promise<SpareBoard>;
  /** Covers the game's digits, until they are null again. */
  checkDigits(lines: readonly string[] | null): void;
  readonly tryOut: Pick<CheckAccess, "play" | "fire">;
  /** Brings a board up to date, and keeps it so. */
  connect(link: LinkExtras | null): void;
  hearPins(lowPins: readonly Pin[]): void;
  usesSparePins(): boolean;
}

/** What the displays and the spare pins should show, whichever board is there. `asked` is called as a pin is set. */
export function extras(words: Words, rigFile: () => RigFile, asked: () => void = () => {}): Extras {
  const spares = new Map<Pin, SpareState>();
  const readings = signal<readonly Pin[]>();
  let link: LinkExtras | null = null;
  let lines: readonly string[] = [];
  let checkLines: readonly string[] | null = null;
  let lastCue: Cue | undefined;
  let board: Promise<SpareBoard> | null = null;

  const redraw = () => link?.showDigits(checkLines ?? lines);
  const isSpare = (pin: Pin) => sparePins(rigFile()).includes(pinName(pin));

  function claim(pin: Pin): void {
    if (!isSpare(pin)) throw new UserError(words.wiring.notSpare(pinName(pin), sparePins(rigFile())));
  }

  function set(pin: Pin, state: SpareState): void {
    spares.set(pin, state);
    link?.setSpare(pin, state);
    asked();
  }

  return {
    showDigits(next) {
      lines = next;
      redraw();
    },
    cue(cue) {
      const notes = tuneFor(cue, lastCue);
      lastCue = cue;
      if (notes) link?.play(notes);
      for (const effect of rigFile().effects ?? []) {
        if (effect.cue === cue.name && (effect.seat === null || effect.seat === cue.seat)) link?.fire(effect);
      }
    },
    spareBoard() {
      board ??= import("../link/spare-board.ts").then(({ spareBoard }) =>
        spareBoard({ piezo: rigFile().piezo, claim, set, onLowPins: readings.listen }),
      );
      return board;
    },
    checkDigits(next) {
      checkLines = next;
      redraw();
    },
    tryOut: { play: (notes) => link?.play(notes), fire: (effect) => link?.fire(effect) },
    connect(next) {
      link = next;
      redraw();
      for (const [pin, state] of spares) if (isSpare(pin)) link?.setSpare(pin, state);
    },
    hearPins: readings.send,
    usesSparePins: () => spares.size > 0,
  };
}
