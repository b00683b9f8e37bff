import type { JSX } from "preact";
import type { DraftPrize } from "../../../protocol/rulesets.ts";
import { boardsPageWords as words } from "../../../words/en.ts";
import { NumberInput } from "./number-input.tsx";

const FIRST_VALUE = 1000;

interface Props {
  readonly round: number;
  readonly prizes: readonly DraftPrize[];
  readonly onChange: (prizes: readonly DraftPrize[]) => void;
}

export function Prizes({ round, prizes, onChange }: Props): JSX.Element {
  const rows = prizes.map((prize, index) => {
    const change = (part: Partial<DraftPrize>): void => onChange(prizes.with(index, { ...prize, ...part }));
    const label = (what: string): string => words.ofPrize(what, index + 1);
    return (
      <div class="boards-prize" key={label("")}>
        <input
          dir="auto"
          aria-label={label(words.prizeName)}
          value={prize.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <NumberInput
          label={label(words.prizeValue)}
          value={prize.value}
          onValue={(value = 0) => change({ value })}
        />
        <NumberInput
          label={label(words.prizeStock)}
          placeholder={words.noLimit}
          value={prize.stock}
          onValue={(stock) => change({ stock })}
        />
        <button
          type="button"
          class="small quiet"
          aria-label={words.removePrize(prize.name)}
          disabled={prizes.length === 1}
          onClick={() => onChange(prizes.toSpliced(index, 1))}
        >
          ✕
        </button>
      </div>
    );
  });
  return (
    <section class="card stack">
      <h2>{words.prizes(round)}</h2>
      <div class="boards-prizes">
        <div class="boards-prize muted small" aria-hidden="true">
          <span>{words.prizeName}</span>
          <span>{words.prizeValue}</span>
          <span>{words.prizeStock}</span>
        </div>
        {rows}
      </div>
      <div class="row">
        <button
          type="button"
          class="small"
          onClick={() => onChange([...prizes, { name: words.newPrize, value: FIRST_VALUE }])}
        >
          {words.addPrize}
        </button>
      </div>
    </section>
  );
}
