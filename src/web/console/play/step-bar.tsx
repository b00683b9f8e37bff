import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useConsoleWords } from "../../shared/words.ts";
import { ScreenControls } from "../look/screen-controls.tsx";
import { isRunning } from "../set-up/draft.ts";
import { SET_UP_FORM } from "../set-up/set-up.tsx";
import { ActionButton, useKeyName } from "./action-button.tsx";
import { useConsoleState } from "./console-state.ts";
import { retrace, togglePause } from "./repairs.ts";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  pause: "M8.5 5v14m7-14v14",
  more: "M4 11.5h1v1H4zm7.5 0h1v1h-1zm7.5 0h1v1h-1z",
};

interface ToolProps {
  readonly kind: keyof typeof ICONS;
  readonly enabled: boolean;
  readonly use: () => void;
}

function Tool({ kind, enabled, use }: ToolProps): JSX.Element {
  const words = useConsoleWords();
  const key = useKeyName(kind === "more" ? undefined : { kind });
  return (
    <button
      type="button"
      class="quiet tool"
      disabled={!enabled}
      title={words.play.tool(words.play[kind], key)}
      aria-label={words.play[kind]}
      aria-keyshortcuts={key}
      onClick={use}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[kind]} />
      </svg>
      <span>{words.play[kind]}</span>
    </button>
  );
}

function Tools(): JSX.Element {
  const state = useConsoleState();
  const { view, open } = state;
  return (
    <>
      <Tool kind="undo" enabled={view.canUndo} use={() => retrace(state, "undo", "click")} />
      <Tool kind="redo" enabled={view.canRedo} use={() => retrace(state, "redo", "click")} />
      <Tool kind="pause" enabled={isRunning(view) && !view.game?.paused} use={() => togglePause(state)} />
      <Tool kind="more" enabled use={() => open("more")} />
    </>
  );
}

/** A click on the board's window takes the keyboard with it. */
function KeysAway(): JSX.Element | null {
  const words = useConsoleWords();
  const [focused, setFocused] = useState(document.hasFocus());
  useEffect(() => {
    const listening = new AbortController();
    for (const change of ["focus", "blur"])
      addEventListener(change, () => setFocused(change === "focus"), listening);
    return () => listening.abort();
  }, []);
  return focused ? null : <p class="keys-away">{words.play.clickForKeys}</p>;
}

/** The next step is always in the same place, under the host's thumb. */
export function StepBar(): JSX.Element {
  const words = useConsoleWords();
  const { script, settingUp, panel, view, oneScreen, open } = useConsoleState();
  return (
    <section class="step-bar" aria-label={words.play.controls}>
      <div class="tools">
        {!settingUp && <Tools />}
        {settingUp && panel === "set-up" && (view.game || oneScreen) && (
          <button type="button" class="quiet" onClick={() => open(null)}>
            {words.setUp.back}
          </button>
        )}
        {settingUp && !oneScreen && <ScreenControls class="quiet wide-only" keyed />}
      </div>
      {!oneScreen && <KeysAway />}
      <ActionButton
        class="primary next-step"
        action={script.next}
        control={{ kind: "next" }}
        form={settingUp ? SET_UP_FORM : undefined}
      />
    </section>
  );
}
