import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { isRunning } from "../set-up/draft.ts";
import { type Action, sends } from "./action.ts";
import type { ConsoleState } from "./console-state.ts";

export function repairs(
  words: ConsoleWords,
  { canUndo, canRedo }: HostView,
): Record<"undo" | "redo", Action> {
  return {
    undo: { label: words.play.undo, does: canUndo ? { send: { type: "undo" } } : null },
    redo: { label: words.play.redo, does: canRedo ? { send: { type: "redo" } } : null },
  };
}

/** A pause is never too soon, and never stale. */
export function togglePause(words: ConsoleWords, { view, act, run }: ConsoleState): void {
  if (view.game?.paused) run(sends(words.script.resume, { type: "resume" }));
  else if (isRunning(view)) void act({ type: "pause" });
}
