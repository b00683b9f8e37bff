import type { JSX } from "preact";
import type { DraftPrize } from "../../../protocol/rulesets.ts";
import { prizeName } from "../../../words/shipped-names.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useIsFaulty } from "./faults.tsx";
import { NumberInput } from "./number-input.tsx";

const FIRST_VALUE = 1000;

interface Props {
  readonly round: number;
  readonly prizes: readonly DraftPrize[];
  readonly onChange: (prizes: readonly DraftPrize[]) => void;
  readonly onBothRounds: () => void;
}

export function Prizes({ round, prizes, onChange, onBothRounds }: Props): JSX.Element {
  const words = useConsoleWords();
  const isFaulty = useIsFaulty();
  const newPrize = { name: words.boardsPage.newPrize, value: FIRST_VALUE };
  const rows = prizes.map((prize, index) => {
    const place = `round${round}.prizes.${index}`;
    const change = (part: Partial<DraftPrize>): void => onChange(prizes.with(index, { ...prize, ...part }));
    const label = (what: string): string => words.boardsPage.ofPrize(what, index + 1);
    return (
      <div class="boards-prize" key={label("")}>
        <input
          dir="auto"
          aria-label={label(words.boardsPage.prizeName)}
          aria-invalid={isFaulty(`${place}.name`)}
          value={prizeName(words, prize.name)}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <NumberInput
          label={label(words.boardsPage.prizeValue)}
          place={`${place}.value`}
          value={prize.value}
          onValue={(value = 0) => change({ value })}
        />
        <NumberInput
          label={label(words.boardsPage.prizeStock)}
          placeholder={words.boardsPage.noLimit}
          place={`${place}.stock`}
          value={prize.stock}
          onValue={(stock) => change({ stock })}
        />
        <button
          type="button"
          class="small quiet"
          aria-label={words.boardsPage.removePrize(prizeName(words, prize.name))}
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
      <h2>{words.boardsPage.prizes(round)}</h2>
      <div class="boards-prizes">
        <div class="boards-prize muted small" aria-hidden="true">
          <span>{words.boardsPage.prizeName}</span>
          <span>{words.boardsPage.prizeValue}</span>
          <span>{words.boardsPage.prizeStock}</span>
        </div>
        {rows}
      </div>
      <div class="row">
        <button type="button" class="small" onClick={() => onChange([...prizes, newPrize])}>
          {words.boardsPage.addPrize}
        </button>
        <button
          type="button"
          class="small quiet"
          onClick={() => confirm(words.boardsPage.confirmNewList(round)) && onChange([newPrize])}
        >
          {words.boardsPage.newList}
        </button>
        <button
          type="button"
          class="small quiet"
          onClick={() => confirm(words.boardsPage.confirmBothRounds) && onBothRounds()}
        >
          {words.boardsPage.bothRounds}
        </button>
      </div>
    </section>
  );
}
