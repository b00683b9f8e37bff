import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../../../machines/rules/basics.ts";
import { signal } from "../../../system/signal.ts";
import type { Desk } from "../play/console-state.ts";
import { repairs, togglePause } from "../play/repairs.ts";
import { type Control, controlsFor, type Input } from "./bindings.ts";
import { watchGamepads } from "./gamepads.ts";
import { watchKeyboard } from "./keyboard.ts";

/** Every press on a gamepad, for the page that remaps them. */
export const padPressed = signal<string>();

/** A player's pick button picks a choice, or takes an option of a step that is theirs to decide. */
function pick({ view: { game }, cue, run, act, forThisStep }: Desk, seat: Seat, choice: number): void {
  const option = cue.options?.[choice - 1];
  if (cue.chooser === seat && option) run(option);
  else if (
    !game?.paused &&
    game?.question?.toPick.includes(seat) &&
    game.question.choices?.[choice - 1] !== undefined
  ) {
    void act(forThisStep({ type: "pick", seat, choice }));
  }
}

function work(desk: Desk, control: Control): void {
  const { cue, run, view } = desk;
  switch (control.kind) {
    case "buzzer":
    case "stop":
      void desk.act({ type: "button", seat: control.seat, button: control.kind });
      break;
    case "pick":
      pick(desk, control.seat, control.number);
      break;
    case "next":
      run(cue.next);
      break;
    case "option": {
      const option = cue.options?.[control.number - 1];
      if (option) run(option);
      break;
    }
    case "type":
      desk.open("typing");
      break;
    case "pause":
      togglePause(desk);
      break;
    case "undo":
    case "redo":
      run(repairs(view)[control.kind]);
      break;
  }
}

/** One button for both is the stop button during a spin, and otherwise the buzzer. */
function meant(controls: readonly Control[], { view: { game, practice } }: Desk): Control | undefined {
  const spinning = practice ? practice.kind === "spin" : game?.step === "spinning";
  return controls.find(({ kind }) => kind === (spinning ? "stop" : "buzzer")) ?? controls[0];
}

/** Makes the keyboard and gamepads work the game. Off the game screen, only players' gamepads do. */
export function useButtons(desk: Desk, onGameScreen: boolean): void {
  const latest = useRef({ desk, onGameScreen });
  latest.current = { desk, onGameScreen };
  useLayoutEffect(() => {
    function controlFor(input: Input): Control | undefined {
      const { desk, onGameScreen } = latest.current;
      const control = meant(controlsFor(desk.bindings, input), desk);
      if (control && "seat" in control && input.device === "pads") return control;
      return onGameScreen && !document.querySelector("dialog[open]") ? control : undefined;
    }
    function press(input: Input): void {
      const control = controlFor(input);
      if (control) work(latest.current.desk, control);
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
