import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { z } from "zod";
import { type StagePhrase, type StageSetUp, stageSchema } from "../../../protocol/stage.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";

/** What each of the three forms is handed. */
export interface FormProps<SetUp> {
  readonly from: SetUp;
  /** The stage's set-up, with this in the place of what is being edited. */
  readonly placed: (setUp: SetUp) => Partial<StageSetUp>;
  readonly send: Send;
  readonly close: () => void;
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  readonly change: (value: number) => void;
}

/** An empty field is NaN, which the browser refuses to submit. */
export function NumberField({ label, value, range: [min, max], change }: NumberProps): JSX.Element {
  return (
    <label class="field stage-number">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        value={Number.isNaN(value) ? "" : value}
        onInput={(event) => change(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder: string;
  readonly required?: boolean;
  readonly change: (value: string) => void;
}

export function TextField({ label, change, ...input }: TextProps): JSX.Element {
  return (
    <label class="field grow">
      {label}
      <input
        {...input}
        dir="ltr"
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly change: (checked: boolean) => void;
}

export function Check({ label, checked, change }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => change(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

function phraseOf(error: z.ZodError | undefined): StagePhrase | undefined {
  return error?.issues
    .map((issue) => (issue.code === "custom" ? issue.params?.phrase : undefined))
    .find(Boolean);
}

interface SaveProps<SetUp> extends FormProps<SetUp> {
  readonly draft: SetUp;
  readonly children: ComponentChildren;
}

/** Nothing is sent to a half-typed address: a form takes effect when it is saved. */
export function Form<SetUp>({ draft, placed, send, close, children }: SaveProps<SetUp>): JSX.Element {
  const words = useConsoleWords();
  const [fault, setFault] = useState<string>();

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const change = placed(draft);
    const phrase = phraseOf(stageSchema.partial().safeParse(change).error);
    if (phrase) return setFault(phrase(words));
    const reply = await send({ type: "stage", ...change });
    if (reply.ok) close();
    else setFault(reply.error);
  }

  return (
    <form class="stack stage-item" onSubmit={save} onInput={() => setFault(undefined)}>
      {children}
      {fault && (
        <p class="banner bad" role="alert">
          {fault}
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary">
          {words.stagePanel.save}
        </button>
        <button type="button" class="quiet" onClick={close}>
          {words.stagePanel.cancel}
        </button>
      </div>
    </form>
  );
}
