import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_STOCK, type PrizeList, type WonPrize } from "../../../protocol/records.ts";
import { amountText } from "../../../words/amounts.ts";
import { prizeName } from "../../../words/shipped-names.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";
import { Refusal } from "./refusal.tsx";
import { useReply } from "./use-reply.ts";

const PRIZES_SHOWN = 8;
/** As many ids as fit in one command. */
const TICKED_AT_ONCE = 1000;

/** A ticked prize stays in its place, so that a second click cannot tick the one below. */
function Ticks({
  act,
  prizes,
  ticked,
}: TabProps & { prizes: readonly WonPrize[]; ticked: (id: string) => void }): JSX.Element {
  const words = useConsoleWords();
  return (
    <div>
      {prizes.map(({ id, name, value, unit, winner, wonAt, handedOver }) => (
        <label key={id} class="check games-prize">
          <input
            type="checkbox"
            checked={handedOver}
            onChange={() => {
              ticked(id);
              void act({ type: "hand-over", prizes: [id], handedOver: !handedOver });
            }}
          />
          <span>
            <b>{words.gamesTab.prizeFor(prizeName(words, name), winner)}</b>
            <span class="muted small">
              {amountText(words, value, unit)} · {words.records.dateAndTime(wonAt)}
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}

function Owed(props: TabProps & { readonly won: readonly WonPrize[] }): JSX.Element {
  const words = useConsoleWords();
  const [touched, setTouched] = useState<readonly string[]>([]);
  const [showAll, setShowAll] = useState(false);
  const owed = props.won.filter((prize) => !prize.handedOver);
  const listed = props.won.filter((prize) => !prize.handedOver || touched.includes(prize.id));
  const earlier = props.won.filter((prize) => !listed.includes(prize));
  const ticked = (id: string): void => setTouched([...touched, id]);
  const all = owed.slice(0, TICKED_AT_ONCE).map(({ id }) => id);
  return (
    <section class="card stack">
      <h2>{words.gamesTab.owed}</h2>
      <p class="muted small">{owed.length > 0 ? words.gamesTab.tickHelp : words.gamesTab.noneOwed}</p>
      {listed.length > 0 && (
        <Ticks {...props} prizes={showAll ? listed : listed.slice(0, PRIZES_SHOWN)} ticked={ticked} />
      )}
      {(all.length > 1 || listed.length > PRIZES_SHOWN) && (
        <div class="row">
          {!showAll && listed.length > PRIZES_SHOWN ? (
            <button type="button" class="small" onClick={() => setShowAll(true)}>
              {words.gamesTab.showAll(listed.length)}
            </button>
          ) : (
            all.length > 1 && (
              <button
                type="button"
                class="small"
                onClick={() => props.act({ type: "hand-over", prizes: all })}
              >
                {words.gamesTab.tickAll(all.length)}
              </button>
            )
          )}
        </div>
      )}
      {earlier.length > 0 && (
        <details>
          <summary>{words.gamesTab.handedOver}</summary>
          <Ticks {...props} prizes={earlier} ticked={ticked} />
        </details>
      )}
    </section>
  );
}

function Count({
  act,
  notify,
  rules,
  name,
  left,
}: TabProps & { rules: string; name: string; left: number }): JSX.Element {
  const words = useConsoleWords();
  const [typed, setTyped] = useState<string | null>(null);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const count = Number(typed ?? left);
    const reply = await act({ type: "restock", prize: name, left: count, rules });
    if (!reply.ok) return;
    setTyped(null);
    notify(words.gamesTab.restocked(prizeName(words, name), count));
  }
  return (
    <form class="games-count" onSubmit={submit}>
      <span>
        <bdi>{prizeName(words, name)}</bdi>{" "}
        {left === 0 && <span class="badge bad">{words.gamesTab.soldOut}</span>}
      </span>
      <input
        type="number"
        required
        min={0}
        max={MAX_STOCK}
        aria-label={words.gamesTab.left(prizeName(words, name))}
        value={typed ?? left}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="small" disabled={typed === null}>
        {words.gamesTab.save}
      </button>
    </form>
  );
}

export function Prizes(props: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { rulesets, rooms } = props.view;
  const [chosen, choose] = useState<string | null>(null);
  const rules = chosen ?? rooms.nextRules;
  const { result, error } = useReply<PrizeList>(props, { type: "list-prizes", rules });
  return (
    <>
      <Refusal error={error} />
      {result && <Owed {...props} won={result.won} />}
      <section class="card stack">
        <h2>{words.gamesTab.stock}</h2>
        <select
          aria-label={words.gamesTab.stockOf}
          value={rules}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {rulesets.list.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        {result?.stock.map((count) => (
          <Count key={`${rules} ${count.name}`} {...props} {...count} rules={rules} />
        ))}
        {result && (
          <p class="muted small">
            {result.stock.length > 0 ? words.gamesTab.stockHelp : words.gamesTab.noStock}
          </p>
        )}
      </section>
    </>
  );
}
