import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CUE_NAMES, type CueName } from "../../../protocol/cues.ts";
import { MAX_PORT, type OscIn, type OscOut } from "../../../protocol/stage.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Check, Form, type FormProps, NumberField, TextField } from "./form.tsx";

type OwnMessage = readonly [cue: CueName, message: string];

/** The ones that a desk most often wants come first. */
const LIKELY: readonly CueName[] = ["whammy", "buzz", "cash", "prize", "winner"];

export function OscOutForm(props: FormProps<OscOut>): JSX.Element {
  const words = useConsoleWords().stagePanel;
  const [draft, setDraft] = useState(props.from);
  const own = Object.entries(draft.cues) as [CueName, string][];
  const set = (change: Partial<OscOut>): void => setDraft({ ...draft, ...change });
  const setOwn = (list: readonly OwnMessage[]): void =>
    set({ cues: Object.fromEntries(list), onlyThese: draft.onlyThese && list.length > 0 });
  const free = [...LIKELY, ...CUE_NAMES].find((name) => !(name in draft.cues));

  return (
    <Form {...props} draft={draft}>
      <div class="row stage-fields">
        <TextField
          label={words.host}
          required
          placeholder="192.168.1.50"
          value={draft.host}
          change={(host) => set({ host })}
        />
        <NumberField
          label={words.port}
          range={[1, MAX_PORT]}
          value={draft.port}
          change={(port) => set({ port })}
        />
      </div>
      {own.length > 0 && (
        <fieldset class="stack">
          <legend>{words.ownMessages}</legend>
          <p class="muted small">{words.ownMessagesHelp}</p>
          {own.map(([cue, message], index) => (
            <div class="row stage-fields" key={index}>
              <label class="field">
                {words.cue}
                <select
                  value={cue}
                  onChange={(event) =>
                    setOwn(own.with(index, [event.currentTarget.value as CueName, message]))
                  }
                >
                  {CUE_NAMES.toSorted().map((name) => (
                    <option key={name} disabled={name !== cue && name in draft.cues}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
              <TextField
                label={words.message}
                required
                placeholder="/cue/12/start"
                value={message}
                change={(text) => setOwn(own.with(index, [cue, text]))}
              />
              <button
                type="button"
                class="quiet"
                aria-label={words.actionOn(words.remove, cue)}
                onClick={() => setOwn(own.toSpliced(index, 1))}
              >
                {words.remove}
              </button>
            </div>
          ))}
        </fieldset>
      )}
      <div class="row spread">
        <button
          type="button"
          class="small"
          disabled={!free}
          onClick={() => free && setOwn([...own, [free, ""]])}
        >
          {words.addCue}
        </button>
        {own.length > 0 && (
          <Check
            label={words.onlyThese}
            checked={draft.onlyThese}
            change={(onlyThese) => set({ onlyThese })}
          />
        )}
      </div>
    </Form>
  );
}

export function OscInForm(props: FormProps<OscIn> & { readonly portIsFixed?: boolean }): JSX.Element {
  const words = useConsoleWords().stagePanel;
  const [port, setPort] = useState(props.from.port);
  const [listed, setListed] = useState(props.from.allow.join(", "));
  const allow = listed.split(/[\s,;]+/).filter(Boolean);
  return (
    <Form {...props} draft={{ ...props.from, port, allow }}>
      <div class="row stage-fields">
        {!props.portIsFixed && (
          <NumberField label={words.port} range={[1, MAX_PORT]} value={port} change={setPort} />
        )}
        <TextField label={words.allow} placeholder="192.168.1.20" value={listed} change={setListed} />
      </div>
    </Form>
  );
}
