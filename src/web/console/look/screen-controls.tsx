import type { JSX } from "preact";
import type { Command } from "../../../protocol/commands.ts";
import type { ScreenView } from "../../../protocol/look.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { KeyHint } from "../play/action-button.tsx";
import { useConsoleState } from "../play/console-state.ts";

export const SCREEN_CONTROLS = ["joinCode", "holding", "black"] as const;

/** A second press takes it off again. */
export function toggleScreen(screen: ScreenView, control: (typeof SCREEN_CONTROLS)[number]): Command {
  if (control === "joinCode") return { type: "screen", joinCode: !screen.joinCode };
  return { type: "screen", cover: screen.cover === control ? null : control };
}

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
