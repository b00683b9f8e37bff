import type { ComponentChildren, JSX } from "preact";
import type { Shown } from "../../../protocol/stage.ts";
import { useConsoleWords } from "../../shared/words.ts";

const TONES = { off: "", ready: "good", trouble: "bad" };

interface ItemProps {
  readonly name: string;
  readonly shown: Shown<{ readonly on: boolean }>;
  readonly test?: () => void;
  readonly switchTo: (on: boolean) => void;
  readonly edit: (() => void) | false;
  readonly remove: () => void;
  readonly children?: ComponentChildren;
}

/** One output or input, with its status. What a flag gave cannot be switched off or removed. */
export function Item({ name, shown, test, switchTo, edit, remove, children }: ItemProps): JSX.Element {
  const words = useConsoleWords().stagePanel;
  const { setUp, status, fromFlag } = shown;
  const button = (label: string, use: () => void, look: string, disabled = false): JSX.Element => (
    <button
      type="button"
      class={`small ${look}`}
      aria-label={words.actionOn(label, name)}
      disabled={disabled}
      onClick={use}
    >
      {label}
    </button>
  );
  return (
    <div class="stack stage-item">
      <div class="row">
        <b class="grow stage-name">{name}</b>
        {fromFlag ? (
          <span class="badge">{words.fromFlag}</span>
        ) : (
          <label class="check small">
            <input
              type="checkbox"
              aria-label={words.actionOn(words.on, name)}
              checked={setUp.on}
              onChange={(event) => switchTo(event.currentTarget.checked)}
            />
            {words.on}
          </label>
        )}
        {test && button(words.test, test, "", !setUp.on)}
        {edit && button(words.edit, edit, "")}
        {!fromFlag && button(words.remove, remove, "quiet")}
      </div>
      <p class={`small stage-status ${TONES[status.state]}`} role="status">
        {status.text}
      </p>
      {children}
    </div>
  );
}
