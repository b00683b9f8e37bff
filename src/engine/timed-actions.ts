import type { Reply } from "../protocol/command.ts";
import type { Command } from "../protocol/commands.ts";
import type { Cancel, Clock } from "../system/clock.ts";
import type { LiveGame, Runner } from "./runner/runner.ts";

export interface TimedActionParts {
  readonly runner: Runner;
  readonly clock: Clock;
  /** Divides every wait. */
  readonly speed: number;
  readonly send: (command: Command) => Reply;
}

/** Something to do a while into a step. */
export interface TimedAction {
  readonly afterMs: number;
  readonly act: () => void;
}

/**
 * Asks `plan` once for each step of the game, and carries out its cues unless the game moves on, pauses
 * or is held first. A step is planned again when `mood` changes.
 */
export function timedActions(
  { runner, clock, speed }: TimedActionParts,
  plan: (game: LiveGame) => readonly TimedAction[],
  mood: () => unknown = () => null,
): Cancel {
  let planned = "";
  let timers: Cancel[] = [];
  const cancelTimers = (): void => {
    for (const cancel of timers) cancel();
  };
  const replan = (): void => {
    const game = runner.game();
    const step = `${game?.position.window} ${game?.paused} ${game?.held} ${mood()}`;
    if (step === planned) return;
    planned = step;
    cancelTimers();
    timers = (game && !game.held ? plan(game) : []).map(({ afterMs, act }) =>
      clock.after(afterMs / speed, act),
    );
  };
  const stopListening = runner.changed.listen(replan);
  replan();
  return () => {
    stopListening();
    cancelTimers();
  };
}
