import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DraftRound, RulesetDraft } from "../../../protocol/rulesets.ts";
import { download } from "../download.ts";
import type { TabProps } from "../tab-props.ts";
import { useCheck, useEditing } from "./editing.ts";
import { GameFields, ROUNDS } from "./game-fields.tsx";
import { Odds } from "./odds.tsx";
import { withPrizes } from "./one-stock.ts";
import { Prizes } from "./prizes.tsx";
import { Squares } from "./squares.tsx";
import "./rulesets.css";
import { useConsoleWords } from "../../shared/words.ts";

export function Tab({ view: { rulesets }, send, act, notify, setUp }: TabProps): JSX.Element | null {
  const words = useConsoleWords();
  const [editing, setEditing] = useEditing();
  const [round, setRound] = useState<(typeof ROUNDS)[number]>("round1");
  const { checked, error } = useCheck(editing?.draft, send);
  const listed = (name: string | undefined) => rulesets.list.find((ruleset) => ruleset.name === name);

  async function open(from: string): Promise<void> {
    const reply = await act({ type: "open-ruleset", name: from });
    if (!reply.ok) return;
    const draft = reply.result as RulesetDraft;
    const title = listed(from)?.saved ? draft.title : words.boardsPage.copyTitle(draft.title);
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
    const reply = await act({ type: "save-ruleset", ruleset: draft, replaces: isOwn ? from : undefined });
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

  return (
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
            onInput={(event) => edit({ title: event.currentTarget.value })}
          />
        </label>
        <button type="button" class="primary" disabled={!unsaved || error !== null} onClick={save}>
          {words.boardsPage.save}
        </button>
        <button type="button" disabled={unsaved} onClick={() => setUp({ rules: from })}>
          {words.boardsPage.play}
        </button>
        <button
          type="button"
          disabled={!checked || error !== null}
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
      {error && (
        <p class="banner bad boards-refusal" role="alert">
          {error}
        </p>
      )}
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
        />
        <GameFields draft={draft} edit={edit} />
      </div>
    </div>
  );
}
