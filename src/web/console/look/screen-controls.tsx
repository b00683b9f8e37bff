import type { JSX } from "preact";
import { useConsoleWords } from "../../shared/words.ts";
import { KeyHint } from "../play/action-button.tsx";
import { useConsoleState } from "../play/console-state.ts";
import { SCREEN_CONTROLS, toggleScreen } from "./toggle-screen.ts";

interface ScreenControlsProps {
  readonly class?: string;
  /** Called at a press. */
  readonly done?: () => void;
  /** Their keys work on this screen. */
  readonly keyed?: boolean;
}

export function ScreenControls({ class: name, done, keyed }: ScreenControlsProps): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  const { screen } = view;
  return (
    <>
      {SCREEN_CONTROLS.map((kind) => (
        <button
          key={kind}
          type="button"
          class={name}
          aria-pressed={kind === "joinCode" ? screen.joinCode : screen.cover === kind}
          onClick={() => {
            void act(toggleScreen(screen, kind));
            done?.();
          }}
        >
          {words.look.screen[kind]}
          {keyed && <KeyHint control={{ kind }} />}
        </button>
      ))}
    </>
  );
}
