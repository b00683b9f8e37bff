import type { JSX } from "preact";
import { useConsoleWords } from "../../shared/words.ts";
import { KeyHint } from "../play/action-button.tsx";
import { useConsoleState } from "../play/console-state.ts";
import { SCREEN_CONTROLS, toggleScreen } from "./toggle-screen.ts";

/** `done` is called at a press. */
export function ScreenControls({ done }: { readonly done?: () => void }): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  const { screen } = view;
  return (
    <>
      {SCREEN_CONTROLS.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-pressed={kind === "joinCode" ? screen.joinCode : screen.cover === kind}
          onClick={() => {
            void act(toggleScreen(screen, kind));
            done?.();
          }}
        >
          {words.look.screen[kind]}
          <KeyHint control={{ kind }} />
        </button>
      ))}
    </>
  );
}
