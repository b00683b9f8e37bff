import type { JSX } from "preact";
import { Maths } from "../../shared/maths.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { type Control, idOf } from "../buttons/bindings.ts";
import { inputName } from "../buttons/input-names.ts";
import type { Action } from "./action.ts";
import { useConsoleState } from "./console-state.ts";

export function useKeyName(control: Control | undefined): string | undefined {
  const words = useConsoleWords();
  const { bindings } = useConsoleState();
  const code = control && bindings.keys[idOf(control)];
  return code ? inputName(words, { device: "keys", code }) : undefined;
}

/** Inside a button it is no part of the button's name, so remapping a key renames nothing. */
export function KeyHint({
  control,
  spoken,
}: Readonly<{ control?: Control; spoken?: boolean }>): JSX.Element | null {
  const name = useKeyName(control);
  return name ? <kbd aria-hidden={!spoken}>{name}</kbd> : null;
}

interface ActionButtonProps {
  readonly action: Action;
  readonly control?: Control;
  readonly class?: string;
  /** The form that this button submits, in place of running the action itself. */
  readonly form?: string;
  /** In a dialog, its own way to run an action. */
  readonly run?: (action: Action) => void;
}

export function ActionButton({ action, control, form, run, ...rest }: ActionButtonProps): JSX.Element {
  const state = useConsoleState();
  const { label, detail, does } = action;
  return (
    <button
      {...rest}
      type={form ? "submit" : "button"}
      form={form}
      disabled={!does}
      aria-keyshortcuts={useKeyName(control)}
      onClick={form ? undefined : () => (run ?? state.run)(action)}
    >
      <span class="action-words" dir="auto">
        {detail ? <small>{label}</small> : label}{" "}
        {detail && (
          <bdi>
            <Maths text={detail} />
          </bdi>
        )}
      </span>
      {does && <KeyHint control={control} />}
    </button>
  );
}
