import type { GameView } from "../../../protocol/game-view.ts";
import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { isRunning } from "../set-up/draft.ts";
import { type Action, opens, sends } from "./action.ts";
import type { ConsoleState } from "./console-state.ts";

export function replacing(words: ConsoleWords, view: HostView): Action[] {
  return view.spareQuestions > 0 ? [sends(words.script.replace, { type: "replace-question" })] : [];
}

export const mayOverrule = (game: GameView | null): boolean =>
  Boolean(game?.question?.answered && !game.question.reveal);

/** The repair that the host is likeliest to want at this step. */
export function repairsAtHand(words: ConsoleWords, view: HostView, game: GameView): Action[] {
  if (game.interrupted) return [opens(words.script.enterStop, "enter-stop")];
  if (game.paused) return [];
  if (game.step === "ready" || game.step === "reading") return replacing(words, view);
  return mayOverrule(game) ? [opens(words.script.overrule, "overrule")] : [];
}

export function retrace({ view, run }: ConsoleState, type: "undo" | "redo"): void {
  if (type === "undo" ? view.canUndo : view.canRedo) run({ does: { send: { type } } });
}

/** A pause is never too soon, and never stale. */
export function togglePause({ view, act, run }: ConsoleState): void {
  if (view.game?.paused) run({ does: { send: { type: "resume" } } });
  else if (isRunning(view)) void act({ type: "pause" });
}
