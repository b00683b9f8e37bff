import type { Seat } from "../../../../machines/rules/basics.ts";
import { offered } from "../../../protocol/prompt.ts";
import { toggleScreen } from "../look/toggle-screen.ts";
import type { ConsoleState } from "../play/console-state.ts";
import { retrace, togglePause } from "../play/repairs.ts";
import type { Control } from "./bindings.ts";

/** A player's pick button picks a choice, or takes an option of a step that is theirs to decide. */
function pick({ view, script, run, act, forThisStep }: ConsoleState, seat: Seat, choice: number): void {
  const option = script.chooser === seat && script.options?.[choice - 1];
  const picked = offered(view.prompt, "pick").find((each) => each.seat === seat && each.choice === choice);
  if (option) run(option);
  else if (picked) void act(forThisStep(picked));
}

/** Does what a key or a gamepad's button is bound to. */
export function work(state: ConsoleState, control: Control): void {
  const { script, run } = state;
  switch (control.kind) {
    case "buzzer":
    case "stop":
      void state.act({ type: "button", seat: control.seat, button: control.kind });
      break;
    case "pick":
      pick(state, control.seat, control.number);
      break;
    case "next":
      run(script.next);
      break;
    case "option": {
      const option = script.options?.[control.number - 1];
      if (option) run(option);
      break;
    }
    case "type":
      state.open("typing");
      break;
    case "pause":
      togglePause(state);
      break;
    case "joinCode":
    case "holding":
    case "black":
      void state.act(toggleScreen(state.view.screen, control.kind));
      break;
    case "undo":
    case "redo":
      retrace(state, control.kind, "key");
      break;
  }
}
