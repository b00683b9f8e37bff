import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { QuestionView } from "../../../protocol/game-view.ts";
import { cueWords, playWords as words } from "../../../words/en.ts";
import { Dialog, useFinish } from "../shell/dialog.tsx";
import { ActionButton } from "./action-button.tsx";
import { useConsoleState } from "./console-state.ts";
import { verdicts } from "./question-script.ts";

/** It sends no window: the picks may close while the host thinks, and the verdict is still theirs to change. */
export function Overrule({ question }: { readonly question: QuestionView }): JSX.Element {
  const [text, setText] = useState(question.choices?.[0] ?? "");
  const { finish, finishWith, refusal } = useFinish();
  const bank = useConsoleState().view.secret?.question;
  return (
    <Dialog title={cueWords.overrule}>
      <p class="muted small">{words.overruleHelp}</p>
      <label class="field">
        {words.typed}
        <input
          dir="auto"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="pairs">
        {[true, false].map((right) => (
          <button key={right} type="button" onClick={() => finish({ type: "judge", text, right })}>
            {right ? words.markRight : words.markWrong}
          </button>
        ))}
      </div>
      {refusal}
      {bank && <p class="muted small">{words.orListed}</p>}
      {bank && (
        <div class="options">
          {verdicts(bank).map((verdict) => (
            <ActionButton key={verdict.detail} action={verdict} run={finishWith} />
          ))}
        </div>
      )}
    </Dialog>
  );
}
