import { at } from "../../../machines/rules/basics.ts";
import type { Step } from "../../../machines/rules/position.ts";
import type { Cue, CueName } from "../../protocol/cues.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { type MusicName, SOUNDS, type SoundName } from "../../protocol/sound-names.ts";
import type { PublicView } from "../../protocol/views.ts";
import { TUNES } from "../shared/sound/tunes.ts";
import { isBigWin } from "./wins.ts";

const PLAIN: Readonly<Partial<Record<CueName, SoundName>>> = {
  pause: "pause",
  attract: "attract",
  ready: "ready",
  question: "question",
  clip: "clip",
  trim: "trim",
  "buzzers-open": "open",
  answer: "answered",
  "picks-in": "suspense",
  tally: "tally",
  pass: "pass",
  spin: "spin",
  move: "move",
  offer: "offer",
  "lose-whammy": "relief",
  "no-winner": "noWinner",
};

/** A step has one tune, so a cue is silent where another of its step says more. `game` is as the step left it. */
function tuneOf(cue: Cue, shown: GameView | null): SoundName | null {
  const game = cue.practice ? null : shown;
  if (cue.name === "round") return cue.round === 1 ? "round" : "roundOver";
  if (cue.name === "buzz") return at(SOUNDS.buzzers, cue.seat - 1);
  if (cue.name === "reveal") return cue.earners.length > 0 ? "right" : "wrong";
  if (cue.name === "choices") return game?.question?.answered ? "choices" : null;
  if (cue.name === "pick") return game?.step === "picking" ? "pick" : null;
  if (cue.name === "time-up") return game?.step === "picked" ? null : "timeUp";
  if (cue.name === "out") return game?.step === "landed" ? "out" : null;
  if (cue.name === "turn") return game?.pass ? null : "turn";
  if (cue.name === "whammy") return game?.podiums[cue.seat - 1]?.out ? null : "whammy";
  if (cue.name === "winner") return cue.seat === game?.winners[0] ? "winner" : null;
  if (cue.name !== "cash" && cue.name !== "prize") return PLAIN[cue.name] ?? null;
  if (game && isBigWin(game)) return "bigWin";
  return cue.name === "cash" && cue.spin ? "extraSpin" : cue.name;
}

interface Soundtrack {
  hear(cue: Cue, game: GameView | null, moving: boolean): void;
  /** The light has come to the end of its move. */
  arrive(game: GameView | null): void;
}

/** A tune waits while a move or a pause hides its step from the room, and is dropped if the game has gone on. A silent one cuts no other short. */
export function soundtrack(
  play: (tune: SoundName) => void,
  hasFile: (tune: SoundName) => boolean = () => false,
): Soundtrack {
  let waiting: { tune: SoundName; window: number } | null = null;
  function release(game: GameView | null, otherwise: SoundName | null): void {
    const tune = waiting && waiting.window === game?.window ? waiting.tune : otherwise;
    waiting = null;
    if (tune) play(tune);
  }
  return {
    hear(cue, game, moving) {
      if (cue.name === "resume") return release(game, game?.step === "buzzing" ? "open" : "resume");
      const tune = tuneOf(cue, game);
      if (tune && TUNES[tune].length === 0 && !hasFile(tune)) return;
      const hidden = game?.paused ? cue.name !== "pause" : moving && cue.name !== "move";
      if (tune && game && hidden && !cue.practice) waiting = { tune, window: game.window };
      else if (tune) play(tune);
    },
    arrive(game) {
      if (!game?.paused) release(game, null);
    },
  };
}

const MUSIC_AT: Readonly<Partial<Record<Step, MusicName>>> = {
  buzzing: "thinkingMusic",
  answering: "thinkingMusic",
  picking: "thinkingMusic",
  spinning: "spinMusic",
};

/** Music goes by the view and not by cues, so that it is right after an undo or a reload. */
export function musicOf({ game, practice, screen }: PublicView): MusicName | null {
  if (screen.cover) return screen.cover === "holding" ? "attractMusic" : null;
  if (practice) return practice.kind === "spin" && !practice.stop ? "spinMusic" : null;
  if (!game) return "attractMusic";
  if (game.winners.length > 0) return "winnerMusic";
  // A question's own clip must be heard.
  return game.paused || game.question?.audio ? null : (MUSIC_AT[game.step] ?? null);
}
