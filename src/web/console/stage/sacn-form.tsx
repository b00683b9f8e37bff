import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  channelsOf,
  DMX_CHANNELS,
  MAX_LEDS_PER_SQUARE,
  MAX_PORT,
  MAX_PRIORITY,
  MAX_UNIVERSE,
  type SacnOut,
} from "../../../protocol/stage.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Check, Form, type FormProps, NumberField, TextField } from "./form.tsx";

const NUMBERS = [
  ["universe", 1, MAX_UNIVERSE],
  ["firstChannel", 1, DMX_CHANNELS],
  ["ledsPerSquare", 0, MAX_LEDS_PER_SQUARE],
  ["priority", 0, MAX_PRIORITY],
] as const;

export function channelLine({ stagePanel }: ConsoleWords, output: SacnOut): string {
  const { seatsFrom, last } = channelsOf(output);
  if (Number.isNaN(last + output.universe)) return "";
  return stagePanel.channels(output.universe, output.firstChannel, seatsFrom, last);
}

export function SacnForm(props: FormProps<SacnOut>): JSX.Element {
  const words = useConsoleWords();
  const { stagePanel } = words;
  const [draft, setDraft] = useState(props.from);
  const set = (change: Partial<SacnOut>): void => setDraft({ ...draft, ...change });
  return (
    <Form {...props} draft={draft}>
      <Check
        label={stagePanel.multicast}
        checked={draft.host === null}
        change={(multicast) => set({ host: multicast ? null : (props.from.host ?? ""), adapter: null })}
      />
      <div class="row stage-fields">
        {draft.host === null ? (
          <TextField
            label={stagePanel.adapter}
            placeholder={stagePanel.anyAdapter}
            value={draft.adapter ?? ""}
            change={(adapter) => set({ adapter: adapter.trim() || null })}
          />
        ) : (
          <TextField
            label={stagePanel.host}
            required
            placeholder="wled.local"
            value={draft.host}
            change={(host) => set({ host })}
          />
        )}
        <NumberField
          label={stagePanel.port}
          range={[1, MAX_PORT]}
          value={draft.port}
          change={(port) => set({ port })}
        />
      </div>
      <div class="row stage-fields">
        {NUMBERS.map(([name, least, most]) => (
          <NumberField
            key={name}
            label={stagePanel[name]}
            range={[least, most]}
            value={draft[name]}
            change={(value) => set({ [name]: value })}
          />
        ))}
      </div>
      <p class="muted small">{channelLine(words, draft)}</p>
    </Form>
  );
}
