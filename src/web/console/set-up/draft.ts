import { at } from "../../../../machines/rules/basics.ts";
import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { type Action, sends } from "../play/action.ts";

export function rulesOf({ rulesets, setUp }: HostView): HostView["rulesets"]["list"][number] {
  return rulesets.list.find(({ name }) => name === setUp.rules) ?? at(rulesets.list, 0);
}

export function isShort(view: HostView): boolean {
  const { rehearsal, builtInQuestions } = view.setUp;
  return !(rehearsal && builtInQuestions) && view.library.available < rulesOf(view).questions;
}

export function topsUp(view: HostView): boolean {
  return isShort(view) && (view.setUp.topUp || view.library.available === 0);
}

export function isRunning({ game }: HostView): boolean {
  return game !== null && game.step !== "over";
}

export function startAction({ setUp }: ConsoleWords, view: HostView): Action {
  const [topUp, abandon] = [topsUp(view), isRunning(view)];
  const label = abandon
    ? setUp.abandonAndStart
    : topUp
      ? setUp.topUpAndStart
      : view.setUp.rehearsal
        ? setUp.startRehearsal
        : setUp.start;
  return sends(label, { type: "start-game", topUp, abandon });
}
