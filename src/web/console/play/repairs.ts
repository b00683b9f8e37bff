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
  Boolean((game?.question?.answered || game?.question?.withheld) && !game.question.reveal);

/** The repair that the host is likeliest to want at this step. */
export function repairsAtHand(words: ConsoleWords, view: HostView, game: GameView): Action[] {
  if (game.interrupted) return [opens(words.script.enterStop, "enter-stop")];
  if (game.paused) return [];
  if (game.step === "ready" || game.step === "reading") return replacing(words, view);
  return mayOverrule(game) ? [opens(words.script.overrule, "overrule")] : [];
}

/** A click waits for the console to settle, as it may be half of a double click. Each press of a key counts. */
export function retrace(state: ConsoleState, type: "undo" | "redo", by: "click" | "key"): void {
  const { view, settingUp, open, run, act } = state;
  if (!(type === "undo" ? view.canUndo : view.canRedo)) return;
  if (settingUp) {
    if (type === "undo") open("undo-unseen");
  } else if (by === "key") void act({ type });
  else run({ does: { send: { type } } });
}

/** A pause is never too soon, and never stale. */
export function togglePause({ view, act, run }: ConsoleState): void {
  if (view.game?.paused) run({ does: { send: { type: "resume" } } });
  else if (isRunning(view)) void act({ type: "pause" });
}
