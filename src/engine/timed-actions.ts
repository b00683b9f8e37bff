import type { Cancel } from "../system/clock.ts";
import type { LiveGame, ShowPort } from "./port.ts";

/** Something to do a while into a step. */
export interface TimedAction {
  readonly afterMs: number;
  readonly act: () => void;
}

/**
 * Asks `plan` once for each step of the game, and carries out its actions unless the game moves on, pauses
 * or is held first. A step is planned again when `mood` changes.
 */
export function timedActions(
  port: ShowPort,
  plan: (game: LiveGame) => readonly TimedAction[],
  mood: () => unknown = () => null,
): Cancel {
  let planned = "";
  let timers: Cancel[] = [];
  const cancelTimers = (): void => {
    for (const cancel of timers) cancel();
  };
  const replan = (): void => {
    const game = port.game();
    const step = `${game?.position.window} ${game?.paused} ${game?.held} ${mood()}`;
    if (step === planned) return;
    planned = step;
    cancelTimers();
    timers = (game && !game.held ? plan(game) : []).map(({ afterMs, act }) =>
      port.clock.after(afterMs / port.speed, act),
    );
  };
  const stopListening = port.onChange(replan);
  replan();
  return () => {
    stopListening();
    cancelTimers();
  };
}
