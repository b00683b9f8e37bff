import type { JSX } from "preact";
import { MAX_SEATS, seatsUpTo } from "../../../../machines/rules/basics.ts";
import { FEWEST_HEAT_SEATS } from "../../../protocol/heats.ts";
import { amountText } from "../../../words/amounts.ts";
import { prizeName } from "../../../words/shipped-names.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { RulesetField } from "../set-up/ruleset-field.tsx";
import type { TabProps } from "../tab-props.ts";
import { NameForm } from "./name-form.tsx";
import { QuestionCount } from "./question-count.tsx";

function Seats({ view, act, of }: TabProps & { readonly of: "seats" | "finalSeats" }): JSX.Element {
  const words = useConsoleWords();
  return (
    <label class="field">
      {words.heatsTab[of]}
      <select
        value={view.heats[of]}
        onChange={(event) => act({ type: "plan-heats", [of]: Number(event.currentTarget.value) })}
      >
        {seatsUpTo(MAX_SEATS)
          .slice(FEWEST_HEAT_SEATS - 1)
          .map((count) => (
            <option key={count} value={count}>
              {words.heatsTab.upTo(count)}
            </option>
          ))}
      </select>
    </label>
  );
}

function FinalPrizes({ view, act }: TabProps): JSX.Element | null {
  const words = useConsoleWords();
  const { prizes } = view.heats;
  const kept = prizes.filter(({ forFinal }) => forFinal).map(({ name }) => name);
  const toggled = (name: string): string[] =>
    kept.includes(name) ? kept.filter((other) => other !== name) : [...kept, name];
  return (
    <details>
      <summary>{words.heatsTab.finalPrizes(kept.length)}</summary>
      {prizes.map(({ name, value, forFinal }) => (
        <label key={name} class="check">
          <input
            type="checkbox"
            checked={forFinal}
            onChange={() => act({ type: "plan-heats", finalPrizes: toggled(name) })}
          />
          <bdi class="grow">{prizeName(words, name)}</bdi>
          <span class="muted small">{amountText(words, value, view.showcase.unit)}</span>
        </label>
      ))}
    </details>
  );
}

/** The shape of the evening: before the draw to choose it, and after it to see what is left. */
export function Plan(props: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { view, send, act } = props;
  const { bracket, gamesLeft } = view.heats;
  const hasBegun = bracket?.heats.some(({ played, state }) => played || state === "running");
  const clear = (): void => {
    if (!hasBegun || confirm(words.heatsTab.confirmClear)) void act({ type: "clear-heats" });
  };
  return (
    <div class="stack">
      <section class="card stack">
        <h2>{words.heatsTab.plan}</h2>
        {!bracket && (
          <div class="pairs">
            <Seats {...props} of="seats" />
            <Seats {...props} of="finalSeats" />
          </div>
        )}
        <RulesetField />
        <ul class="heats-rounds">
          {gamesLeft.map(
            (games, index) =>
              games > 0 && (
                <li key={index} class="row spread">
                  {words.bracket.round(index + 1, gamesLeft.length)}
                  <span class="muted">{words.heatsTab.games(games)}</span>
                </li>
              ),
          )}
        </ul>
        <QuestionCount view={view} />
        <FinalPrizes {...props} />
        <div class="row">
          {!hasBegun && (
            <button
              type="button"
              class={bracket ? "" : "primary"}
              onClick={() => act({ type: "draw-heats" })}
            >
              {bracket ? words.heatsTab.drawAgain : words.heatsTab.draw}
            </button>
          )}
          {bracket && (
            <button type="button" class="danger" onClick={clear}>
              {words.heatsTab.clear}
            </button>
          )}
        </div>
      </section>
      {bracket?.next && (
        <section class="card stack">
          <h2>{words.heatsTab.lateEntry}</h2>
          <p class="muted small">{words.heatsTab.lateEntryHelp}</p>
          <NameForm
            label={words.heatsTab.newName}
            button={words.heatsTab.add}
            submit={(name) => send({ type: "add-contestant", name })}
          />
        </section>
      )}
    </div>
  );
}
