import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { QuestionView } from "../../../protocol/game-view.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { OPTIONS } from "../buttons/bindings.ts";
import { Dialog, useFinish } from "../shell/dialog.tsx";
import { sends } from "./action.ts";
import { ActionButton } from "./action-button.tsx";
import { useConsoleState } from "./console-state.ts";

/** It sends no window: the picks may close while the host thinks, and the verdict is still theirs to change. */
export function Overrule({ question }: { readonly question: QuestionView }): JSX.Element {
  const words = useConsoleWords();
  const [text, setText] = useState(question.choices?.[0] ?? "");
  const { finish, finishWith, refusal } = useFinish();
  const bank = useConsoleState().view.secret?.question;
  return (
    <Dialog title={words.script.overrule}>
      <p class="muted small">{words.play.overruleHelp}</p>
      <label class="field">
        {words.play.typed}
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
            {right ? words.play.markRight : words.play.markWrong}
          </button>
        ))}
      </div>
      {refusal}
      {bank && <p class="muted small">{words.play.orListed}</p>}
      {bank && (
        <div class="options">
          {[bank.answer, ...bank.wrong].slice(0, OPTIONS.length).map((text, index) => {
            const label = index === 0 ? words.script.rightAnswer : words.script.wrongAnswer;
            const verdict = sends(label, { type: "judge", text, right: index === 0 }, text);
            return <ActionButton key={text} action={verdict} run={finishWith} />;
          })}
        </div>
      )}
    </Dialog>
  );
}
