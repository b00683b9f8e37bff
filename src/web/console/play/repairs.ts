import type { HostView } from "../../../protocol/views.ts";
import { cueWords, playWords as words } from "../../../words/en.ts";
import { isRunning } from "../set-up/draft.ts";
import { type Action, sends } from "./action.ts";
import type { ConsoleState } from "./console-state.ts";

export function repairs({ canUndo, canRedo }: HostView): Record<"undo" | "redo", Action> {
  return {
    undo: { label: words.undo, does: canUndo ? { send: { type: "undo" } } : null },
    redo: { label: words.redo, does: canRedo ? { send: { type: "redo" } } : null },
  };
}

/** A pause is never too soon, and never stale. */
export function togglePause({ view, act, run }: ConsoleState): void {
  if (view.game?.paused) run(sends(cueWords.resume, { type: "resume" }));
  else if (isRunning(view)) void act({ type: "pause" });
}
