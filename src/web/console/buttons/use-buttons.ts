import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../../../machines/rules/basics.ts";
import { offered } from "../../../protocol/prompt.ts";
import { signal } from "../../../system/signal.ts";
import { toggleScreen } from "../look/screen-controls.tsx";
import type { ConsoleState } from "../play/console-state.ts";
import { retrace, togglePause } from "../play/repairs.ts";
import { type Control, controlsFor, type Input } from "./bindings.ts";
import { watchGamepads } from "./gamepads.ts";
import { watchKeyboard } from "./keyboard.ts";

/** Every press on a gamepad, for the page that remaps them. */
export const padPressed = signal<string>();

/** A player's pick button picks a choice, or takes an option of a step that is theirs to decide. */
function pick({ view, script, run, act, forThisStep }: ConsoleState, seat: Seat, choice: number): void {
  const option = script.chooser === seat && script.options?.[choice - 1];
  const picked = offered(view.prompt, "pick").find((each) => each.seat === seat && each.choice === choice);
  if (option) run(option);
  else if (picked) void act(forThisStep(picked));
}

function work(state: ConsoleState, control: Control): void {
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
      retrace(state, control.kind);
      break;
  }
}

/** One button for both is the stop button during a spin, and otherwise the buzzer. */
function meant(controls: readonly Control[], { view }: ConsoleState): Control | undefined {
  const spinning = offered(view.prompt, "button").some(({ button }) => button === "stop");
  return controls.find(({ kind }) => kind === (spinning ? "stop" : "buzzer")) ?? controls[0];
}

/** Makes the keyboard and gamepads work the game. Off the game screen, only players' gamepads do. */
export function useButtons(state: ConsoleState, onGameScreen: boolean): void {
  const latest = useRef({ state, onGameScreen });
  latest.current = { state, onGameScreen };
  useLayoutEffect(() => {
    function controlFor(input: Input): Control | undefined {
      const { state, onGameScreen } = latest.current;
      const control = meant(controlsFor(state.bindings, input), state);
      if (control && "seat" in control && input.device === "pads") return control;
      return onGameScreen && !document.querySelector("dialog[open]") ? control : undefined;
    }
    function press(input: Input): void {
      const control = controlFor(input);
      if (control) work(latest.current.state, control);
    }
    const watching = [
      watchKeyboard(
        (code) => controlFor({ device: "keys", code }) !== undefined,
        (code) => press({ device: "keys", code }),
      ),
      watchGamepads((code) => {
        press({ device: "pads", code });
        padPressed.send(code);
      }),
    ];
    return () => {
      for (const stop of watching) stop();
    };
  }, []);
}
