import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_ROSTER_LENGTH } from "../../../protocol/heats.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Refusal } from "../games/refusal.tsx";
import { firstClickOnly } from "../phones/controls.tsx";
import type { TabProps } from "../tab-props.ts";
import { Contestant } from "./contestant.tsx";
import { NameForm } from "./name-form.tsx";

interface PasteProps extends TabProps {
  /** With the lines that were taken for a title, or null when nothing was pasted. */
  readonly done: (leftOut: readonly string[] | null) => void;
}

function Paste({ view, send, done }: PasteProps): JSX.Element {
  const words = useConsoleWords();
  const [list, setList] = useState("");
  const [error, setError] = useState<string | null>(null);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const reply = await send({ type: "set-roster", list });
    if (reply.ok) done((reply.result as { leftOut: string[] }).leftOut);
    else setError(reply.error);
  }
  return (
    <form class="card stack" autocomplete="off" onSubmit={submit}>
      <h2>{words.heatsTab.paste}</h2>
      <p class="muted">{words.heatsTab.intro}</p>
      <label class="field">
        {words.heatsTab.names}
        <textarea
          required
          rows={12}
          dir="auto"
          spellcheck={false}
          maxLength={MAX_ROSTER_LENGTH}
          value={list}
          onInput={(event) => setList(event.currentTarget.value)}
        />
      </label>
      <Refusal error={error} />
      <div class="row">
        <button type="submit" class="primary">
          {words.heatsTab.useList}
        </button>
        {view.heats.roster.length > 0 && (
          <button type="button" class="quiet" onClick={() => done(null)}>
            {words.console.cancel}
          </button>
        )}
      </div>
    </form>
  );
}

/** Who takes part, before the draw. */
export function Roster(props: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { view, send, act } = props;
  const [pasting, setPasting] = useState(false);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const { roster } = view.heats;
  function pasted(lines: readonly string[] | null): void {
    setPasting(false);
    if (lines) setLeftOut(lines);
  }
  if (pasting || roster.length === 0) return <Paste {...props} done={pasted} />;
  return (
    <section class="card stack" onClickCapture={firstClickOnly}>
      <div class="row spread">
        <h2>{words.heatsTab.roster(roster.length)}</h2>
        <button type="button" class="small" onClick={() => setPasting(true)}>
          {words.heatsTab.pasteAnew}
        </button>
      </div>
      {leftOut.length > 0 && (
        <p class="banner warn small">{words.heatsTab.leftOut(words.console.list(leftOut))}</p>
      )}
      <ul class="heats-roster">
        {roster.map((contestant) => (
          <Contestant key={contestant} send={send} name={contestant}>
            <button
              type="button"
              class="quiet small"
              aria-label={words.heatsTab.remove(contestant)}
              onClick={() => act({ type: "remove-contestant", contestant })}
            >
              ✕
            </button>
          </Contestant>
        ))}
      </ul>
      <NameForm
        label={words.heatsTab.newName}
        button={words.heatsTab.add}
        submit={(name) => send({ type: "add-contestant", name })}
      />
    </section>
  );
}
