import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Deadline } from "../../../../machines/rules/ruleset.ts";
import type { DraftChampions, RulesetDraft } from "../../../protocol/rulesets.ts";
import { POINTS } from "../../../words/amounts.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useIsFaulty } from "./faults.tsx";
import { NumberInput } from "./number-input.tsx";

export const ROUNDS = ["round1", "round2"] as const;
const FIRST_CHAMPIONS: DraftChampions = { wins: 5, cap: false, limit: false };

interface Props {
  readonly draft: RulesetDraft;
  readonly edit: (change: Partial<RulesetDraft>) => void;
}

interface NumberFieldProps {
  readonly label: string;
  readonly place: string;
  readonly value: number;
  readonly onValue: (value: number) => void;
}

function NumberField({ onValue, ...field }: NumberFieldProps): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{field.label}</span>
      <NumberInput {...field} onValue={(typed = 0) => onValue(typed)} />
    </div>
  );
}

function Switch({
  label,
  on,
  turn,
}: {
  label: string;
  on: boolean;
  turn: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={() => turn(!on)} />
      {label}
    </label>
  );
}

function Champions({ draft: { champions }, edit }: Props): JSX.Element {
  const words = useConsoleWords().boardsPage;
  // Off and on again keeps the cap and the limit, which have no field.
  const latest = useRef(FIRST_CHAMPIONS);
  if (champions) latest.current = champions;
  return (
    <>
      <Switch
        label={words.champions}
        on={champions !== false}
        turn={(on) => edit({ champions: on && latest.current })}
      />
      {champions && (
        <div class="columns boards-fields">
          <NumberField
            label={words.championWins}
            place="champions"
            value={champions.wins}
            onValue={(wins) => edit({ champions: { ...champions, wins } })}
          />
        </div>
      )}
    </>
  );
}

export function GameFields({ draft, edit }: Props): JSX.Element {
  const { boardsPage: words, show } = useConsoleWords();
  const isFaulty = useIsFaulty();
  const perRound = (key: "questions" | "spins", label: (round: number) => string): JSX.Element[] =>
    ROUNDS.map((round, index) => (
      <NumberField
        key={round}
        label={label(index + 1)}
        place={`${round}.${key}`}
        value={draft[round][key]}
        onValue={(count) => edit({ [round]: { ...draft[round], [key]: count } })}
      />
    ));
  return (
    <section class="card stack">
      <h2>{words.game}</h2>
      <div class="columns boards-fields">
        {perRound("questions", words.questions)}
        {perRound("spins", words.givenSpins)}
        {(Object.keys(words.seconds) as Deadline[]).map((kind) => (
          <NumberField
            key={kind}
            label={words.seconds[kind]}
            place={`seconds.${kind}`}
            value={draft.seconds[kind]}
            onValue={(count) => edit({ seconds: { ...draft.seconds, [kind]: count } })}
          />
        ))}
        <label class="field">
          {words.unit}
          <input
            value={draft.unit === POINTS ? show.unit : draft.unit}
            aria-invalid={isFaulty("unit")}
            onInput={(event) => edit({ unit: event.currentTarget.value })}
          />
        </label>
      </div>
      <div>
        <Switch label={words.buzzers} on={draft.buzzers} turn={(buzzers) => edit({ buzzers })} />
        <Switch
          label={words.elimination}
          on={draft.elimination}
          turn={(elimination) => edit({ elimination })}
        />
        <Champions draft={draft} edit={edit} />
      </div>
    </section>
  );
}
