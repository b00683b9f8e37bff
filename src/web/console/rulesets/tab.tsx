import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DraftRound, RulesetDraft } from "../../../protocol/rulesets.ts";
import { download } from "../download.ts";
import type { TabProps } from "../tab-props.ts";
import { useCheck, useEditing } from "./editing.ts";
import { Faults, FaultsContext } from "./faults.tsx";
import { GameFields, ROUNDS } from "./game-fields.tsx";
import { Odds } from "./odds.tsx";
import { inBothRounds, withPrizes } from "./one-stock.ts";
import { Printing } from "./printing.tsx";
import { Prizes } from "./prizes.tsx";
import { Squares } from "./squares.tsx";
import "./rulesets.css";
import { useConsoleWords } from "../../shared/words.ts";

export function Tab({ view: { rulesets }, send, act, notify, setUp }: TabProps): JSX.Element | null {
  const words = useConsoleWords();
  const [editing, setEditing] = useEditing();
  const [round, setRound] = useState<(typeof ROUNDS)[number]>("round1");
  const { checked, faults } = useCheck(editing?.draft, send);
  const saving = useRef(false);
  const listed = (name: string | undefined) => rulesets.list.find((ruleset) => ruleset.name === name);

  async function open(from: string): Promise<void> {
    const reply = await act({ type: "open-ruleset", name: from });
    if (!reply.ok) return;
    const draft = reply.result as RulesetDraft;
    const title = listed(from)?.saved
      ? draft.title
      : words.boardsPage.copyTitle(listed(from)?.title ?? draft.title);
    setEditing({ from, draft: { ...draft, title }, unsaved: false });
  }
  useEffect(() => {
    if (!editing) open(rulesets.chosen);
  }, []);
  if (!editing) return null;

  const { from, draft, unsaved } = editing;
  const isOwn = listed(from)?.saved ?? false;
  const edit = (change: Partial<RulesetDraft>): void =>
    setEditing({ from, draft: { ...draft, ...change } as RulesetDraft, unsaved: true });
  const editRound = (change: Partial<DraftRound>): void => edit({ [round]: { ...draft[round], ...change } });

  async function save(): Promise<void> {
    if (saving.current) return;
    saving.current = true;
    const reply = await act({ type: "save-ruleset", ruleset: draft, replaces: isOwn ? from : undefined });
    saving.current = false;
    if (!reply.ok) return;
    setEditing({ from: String(reply.result), draft, unsaved: false });
    notify(words.boardsPage.saved(draft.title));
  }
  async function remove(): Promise<void> {
    if (!confirm(words.boardsPage.confirmRemove(draft.title))) return;
    const reply = await act({ type: "delete-ruleset", name: from });
    const other =
      rulesets.list.find(({ name }) => name !== from && name === rulesets.chosen) ?? rulesets.list[0];
    if (reply.ok && other) await open(other.name);
  }
  function startFrom({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    if (!unsaved || confirm(words.boardsPage.discard)) open(list.value);
    else list.value = from;
  }

  const isFaulty = (key: string): true | undefined => faults.some(({ path }) => path[0] === key) || undefined;
  const page = (
    <div class="stack">
      {rulesets.warnings.map((warning) => (
        <p key={warning} class="banner warn">
          {warning}
        </p>
      ))}
      <div class="card row boards-head">
        <label class="field">
          {words.boardsPage.startFrom}
          <select value={from} onChange={startFrom}>
            {rulesets.list.map(({ name, title, saved }) => (
              <option key={name} value={name}>
                {saved ? words.boardsPage.yours(title) : title}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          {words.boardsPage.title}
          <input
            dir="auto"
            value={draft.title}
            aria-invalid={isFaulty("title")}
            onInput={(event) => edit({ title: event.currentTarget.value })}
          />
        </label>
        <button type="button" class="primary" disabled={!unsaved || faults.length > 0} onClick={save}>
          {words.boardsPage.save}
        </button>
        <button
          type="button"
          disabled={unsaved || Boolean(checked?.unplayable)}
          onClick={() => setUp({ rules: from })}
        >
          {words.boardsPage.play}
        </button>
        <button
          type="button"
          disabled={!checked || faults.length > 0}
          onClick={() => download(`${draft.title}.toml`, checked?.text ?? "", "application/toml")}
        >
          {words.boardsPage.download}
        </button>
        {isOwn && (
          <button type="button" class="danger" onClick={remove}>
            {words.boardsPage.remove}
          </button>
        )}
      </div>
      <Faults />
      {checked?.unplayable && faults.length === 0 && <p class="banner warn">{checked.unplayable}</p>}
      <div class="boards-main">
        <section class="card stack">
          <div class="row spread">
            <h2>{words.boardsPage.board}</h2>
            <div class="row">
              {ROUNDS.map((key, index) => (
                <button
                  type="button"
                  key={key}
                  class="small"
                  data-faulty={isFaulty(key)}
                  aria-pressed={key === round}
                  onClick={() => setRound(key)}
                >
                  {words.boardsPage.round(index + 1)}
                </button>
              ))}
            </div>
          </div>
          <p class="muted small">{words.boardsPage.boardHint}</p>
          <Squares
            place={`${round}.squares`}
            squares={draft[round].squares}
            unit={draft.unit}
            onChange={(squares) => editRound({ squares })}
          />
        </section>
        {checked && <Odds rounds={checked.rounds} unit={draft.unit} />}
      </div>
      <div class="columns" style={{ "--column": "24rem" }}>
        <Prizes
          round={ROUNDS.indexOf(round) + 1}
          prizes={draft[round].prizes}
          onChange={(prizes) => edit(withPrizes(draft, round, prizes))}
          onBothRounds={() => edit(inBothRounds(draft, round))}
        />
        <GameFields draft={draft} edit={edit} />
      </div>
      {faults.length === 0 && <Printing draft={draft} send={send} />}
    </div>
  );
  return <FaultsContext.Provider value={faults}>{page}</FaultsContext.Provider>;
}
