import type { JSX } from "preact";
import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";
import type { Banner } from "../shell/banners.tsx";
import type { Send } from "../tab-props.ts";
import { isRunning } from "./draft.ts";

/** It stays up for as long as games do not count, so that the real one is never played as a rehearsal. */
export function rehearsalBanner({ setUp: words }: ConsoleWords, view: HostView, act: Send): Banner | false {
  if (view.setUp.rehearsal && (view.game?.rehearsal || !isRunning(view))) {
    const remedy = { label: words.endRehearsals, run: () => void act({ type: "set-up", rehearsal: false }) };
    return { text: words.rehearsing, tone: "warn", remedy };
  }
  return Boolean(view.game?.rehearsal) && { text: words.lastRehearsal, tone: "warn" };
}

export function RehearsalFields(): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  const { rehearsal, builtInQuestions } = view.setUp;
  return (
    <div>
      <label class="check">
        <input
          type="checkbox"
          checked={rehearsal}
          onChange={() => act({ type: "set-up", rehearsal: !rehearsal })}
        />
        {words.setUp.rehearsal}
      </label>
      {rehearsal && (
        <label class="check">
          <input
            type="checkbox"
            checked={builtInQuestions}
            onChange={() => act({ type: "set-up", builtInQuestions: !builtInQuestions })}
          />
          {words.setUp.builtInQuestions}
        </label>
      )}
    </div>
  );
}
