import type { JSX } from "preact";
import type { Deadline } from "../../../../machines/rules/ruleset.ts";
import type { RulesetDraft } from "../../../protocol/rulesets.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { NumberInput } from "./number-input.tsx";

export const ROUNDS = ["round1", "round2"] as const;

interface Props {
  readonly draft: RulesetDraft;
  readonly edit: (change: Partial<RulesetDraft>) => void;
}

function NumberField({
  label,
  value,
  onValue,
}: {
  label: string;
  value: number;
  onValue: (value: number) => void;
}): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      <NumberInput label={label} value={value} onValue={(typed = 0) => onValue(typed)} />
    </div>
  );
}

export function GameFields({ draft, edit }: Props): JSX.Element {
  const words = useConsoleWords();
  return (
    <section class="card stack">
      <h2>{words.boardsPage.game}</h2>
      <div class="columns boards-fields">
        {ROUNDS.map((round, index) => (
          <NumberField
            key={round}
            label={words.boardsPage.questions(index + 1)}
            value={draft[round].questions}
            onValue={(questions) => edit({ [round]: { ...draft[round], questions } })}
          />
        ))}
        {(Object.keys(words.boardsPage.seconds) as Deadline[]).map((kind) => (
          <NumberField
            key={kind}
            label={words.boardsPage.seconds[kind]}
            value={draft.seconds[kind]}
            onValue={(count) => edit({ seconds: { ...draft.seconds, [kind]: count } })}
          />
        ))}
        <label class="field">
          {words.boardsPage.unit}
          <input value={draft.unit} onInput={(event) => edit({ unit: event.currentTarget.value })} />
        </label>
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={draft.elimination}
          onChange={() => edit({ elimination: !draft.elimination })}
        />
        {words.boardsPage.elimination}
      </label>
    </section>
  );
}
