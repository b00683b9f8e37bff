import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../../../machines/rules/basics.ts";
import { offered } from "../../../protocol/prompt.ts";
import { signal } from "../../../system/signal.ts";
import { SCREEN_CONTROLS } from "../look/toggle-screen.ts";
import type { ConsoleState } from "../play/console-state.ts";
import { type Control, controlsFor, type Input } from "./bindings.ts";
import { watchGamepads } from "./gamepads.ts";
import { watchKeyboard } from "./keyboard.ts";
import { work } from "./work.ts";

/** Every press on a gamepad, for the page that remaps them. */
export const padPressed = signal<string>();

/** One button for both is the stop button during a spin, and otherwise the buzzer. */
function meant(controls: readonly Control[], { view }: ConsoleState): Control | undefined {
  const spinning = offered(view.prompt, "button").some(({ button }) => button === "stop");
  return controls.find(({ kind }) => kind === (spinning ? "stop" : "buzzer")) ?? controls[0];
}

/** The keys of a seat that the game does not have are left to the page. */
function isInPlay({ view: { game, practice } }: ConsoleState, seat: Seat): boolean {
  return !game || practice !== null || seat <= game.podiums.length;
}

/** Makes the keyboard and gamepads work the game. Off the game screen, only players' gamepads and the screen's keys do. */
export function useButtons(state: ConsoleState, onGameScreen: boolean): void {
  const latest = useRef({ state, onGameScreen });
  latest.current = { state, onGameScreen };
  useLayoutEffect(() => {
    function controlFor(input: Input): Control | undefined {
      const { state, onGameScreen } = latest.current;
      const control = meant(controlsFor(state.bindings, input), state);
      if (control && "seat" in control && !isInPlay(state, control.seat)) return undefined;
      if (control && "seat" in control && input.device === "pads") return control;
      const worksHere = onGameScreen || SCREEN_CONTROLS.some((kind) => kind === control?.kind);
      return worksHere && !document.querySelector("dialog[open]") ? control : undefined;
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
