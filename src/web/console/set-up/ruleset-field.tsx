import type { JSX } from "preact";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";

/** The ruleset of the next game. */
export function RulesetField(): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  return (
    <label class="field">
      {words.setUp.rules}
      <select
        value={view.setUp.rules}
        onChange={(event) => act({ type: "set-up", rules: event.currentTarget.value })}
      >
        {view.rulesets.list.map(({ name, title, questions }) => (
          <option key={name} value={name}>
            {words.setUp.rulesOption(title, questions)}
          </option>
        ))}
      </select>
    </label>
  );
}
