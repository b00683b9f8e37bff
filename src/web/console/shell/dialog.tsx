import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../../../protocol/commands.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Action } from "../play/action.ts";
import { useConsoleState } from "../play/console-state.ts";
import { useBackCloses } from "./back-button.ts";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** Open for as long as it is drawn. Its close button comes last, so that the focus starts on its first control. */
export function Dialog({ title, wide, children }: DialogProps): JSX.Element {
  const words = useConsoleWords();
  const { open } = useConsoleState();
  const element = useRef<HTMLDialogElement>(null);
  useBackCloses(() => open(null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "panel wide" : "panel"}
      aria-label={title}
      onCancel={() => open(null)}
    >
      <div class="stack">
        <h2>{title}</h2>
        {children}
      </div>
      <button
        type="button"
        class="quiet panel-close"
        aria-label={words.console.close}
        onClick={() => open(null)}
      >
        ×
      </button>
    </dialog>
  );
}

interface Finish {
  readonly finish: (...commands: Command[]) => Promise<void>;
  readonly finishWith: (action: Action) => void;
  readonly refusal: JSX.Element | null;
}

/** Sends a dialog's commands in turn and closes it. A refusal keeps it open, with all that was typed. */
export function useFinish(): Finish {
  const { send, open } = useConsoleState();
  const [error, setError] = useState<string | null>(null);
  const busy = useRef(false);
  async function finish(...commands: Command[]): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    for (const command of commands) {
      const reply = await send(command);
      if (reply.ok) continue;
      busy.current = false;
      return setError(reply.error);
    }
    open(null);
  }
  const refusal = (
    <p class="banner bad" role="alert">
      {error}
    </p>
  );
  function finishWith({ does }: Action): void {
    if (does && "open" in does) open(does.open);
    else if (does) void finish(does.send);
  }
  return { finish, finishWith, refusal: error === null ? null : refusal };
}
