import "./stage.css";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CueName } from "../../../protocol/cues.ts";
import {
  MAX_OUTPUTS,
  type OscIn,
  type OscOut,
  placeOf,
  type SacnOut,
  type Shown,
  sacnSchema,
} from "../../../protocol/stage.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";
import type { FormProps } from "./form.tsx";
import { Item } from "./item.tsx";
import { OscInForm, OscOutForm } from "./osc-forms.tsx";
import { channelLine, SacnForm } from "./sacn-form.tsx";

/** There is no usual destination, so the name is blank. */
const NEW_OSC_OUT: OscOut = { on: true, host: "", port: Number.NaN, cues: {}, onlyThese: false };
const NEW_SACN: SacnOut = { ...sacnSchema.parse({ host: null }), host: "" };
const NEW_OSC_IN: OscIn = { on: true, port: 7879, allow: [] };

interface GroupProps {
  readonly kind: "oscOut" | "sacn" | "oscIn";
  readonly add: (() => void) | false;
  readonly children: ComponentChildren;
}

function Group({ kind, add, children }: GroupProps): JSX.Element {
  const words = useConsoleWords().stagePanel.kinds[kind];
  return (
    <section class="stack stage-group">
      <div class="row">
        <div class="grow">
          <h3>{words.title}</h3>
          <p class="muted small">{words.help}</p>
        </div>
        {add && (
          <button type="button" onClick={add}>
            {words.add}
          </button>
        )}
      </div>
      {children}
    </section>
  );
}

interface OutputsProps<SetUp> extends TabProps {
  readonly kind: "oscOut" | "sacn";
  readonly shown: readonly Shown<SetUp>[];
  readonly blank: SetUp;
  readonly form: ComponentType<FormProps<SetUp>>;
  readonly details: (setUp: SetUp, test: (cue: CueName) => void) => ComponentChildren;
}

function Outputs<SetUp extends OscOut | SacnOut>(props: OutputsProps<SetUp>): JSX.Element {
  const { kind, shown, blank, form: Form, details, send, act, notify } = props;
  const words = useConsoleWords().stagePanel;
  const [editing, setEditing] = useState<number | "new" | null>(null);
  const stored = shown.filter(({ fromFlag }) => !fromFlag).map(({ setUp }) => setUp);
  const form = (from: SetUp, index: number): JSX.Element => (
    <Form
      key={editing}
      from={from}
      placed={(setUp) => ({ [kind]: stored.toSpliced(index, 1, setUp) })}
      send={send}
      close={() => setEditing(null)}
    />
  );
  async function test(index: number, cue?: CueName): Promise<void> {
    const reply = await act({ type: "stage-test", kind, number: index + 1, cue });
    if (reply.ok) notify(kind === "sacn" ? words.testPattern : words.testSent);
  }

  return (
    <Group kind={kind} add={editing === null && stored.length < MAX_OUTPUTS && (() => setEditing("new"))}>
      {shown.map((each, index) =>
        index === editing ? (
          form(each.setUp, index)
        ) : (
          <Item
            key={`item ${index}`}
            name={placeOf(each.setUp)}
            shown={each}
            test={() => test(index)}
            switchTo={(on) => act({ type: "stage", [kind]: stored.with(index, { ...each.setUp, on }) })}
            edit={!each.fromFlag && (() => setEditing(index))}
            remove={() => {
              if (editing !== "new") setEditing(null);
              void act({ type: "stage", [kind]: stored.toSpliced(index, 1) });
            }}
          >
            {details(each.setUp, (cue) => test(index, cue))}
          </Item>
        ),
      )}
      {editing === "new" && form(blank, stored.length)}
    </Group>
  );
}

function OwnMessages({ setUp, test }: { setUp: OscOut; test: (cue: CueName) => void }): JSX.Element {
  const words = useConsoleWords().stagePanel;
  return (
    <>
      {Object.entries(setUp.cues).map(([cue, message]) => (
        <div class="row small" key={cue}>
          <code class="stage-name">
            {cue} → {message}
          </code>
          <button
            type="button"
            class="small quiet"
            aria-label={words.actionOn(words.test, cue)}
            disabled={!setUp.on}
            onClick={() => test(cue as CueName)}
          >
            {words.test}
          </button>
        </div>
      ))}
      {setUp.onlyThese && <p class="muted small">{words.onlyThese}</p>}
    </>
  );
}

function Input({ view: { stage }, send, act }: TabProps): JSX.Element {
  const words = useConsoleWords().stagePanel;
  const [editing, setEditing] = useState(false);
  const { oscIn: shown, stranger } = stage;
  // Under a flag, the list of addresses is stored, and OSC in stays off for the next run.
  const stored = stage.stored.oscIn ?? {
    ...NEW_OSC_IN,
    on: !shown,
    port: shown?.setUp.port ?? NEW_OSC_IN.port,
  };
  const change = (oscIn: OscIn | null) => act({ type: "stage", oscIn });
  return (
    <Group kind="oscIn" add={!shown && !editing && (() => setEditing(true))}>
      {editing && (
        <OscInForm
          portIsFixed={shown?.fromFlag}
          from={stored}
          placed={(oscIn) => ({ oscIn })}
          send={send}
          close={() => setEditing(false)}
        />
      )}
      {shown && !editing && (
        <Item
          name={words.onPort(shown.setUp.port)}
          shown={shown}
          switchTo={(on) => change({ ...stored, on })}
          edit={() => setEditing(true)}
          remove={() => change(null)}
        >
          <p class="muted small">{words.hears(stored.allow.join(", "))}</p>
          {stranger && (
            <div class="row spread banner warn small">
              {words.stranger(stranger)}
              <button
                type="button"
                class="small"
                onClick={() => change({ ...stored, allow: [...stored.allow, stranger] })}
              >
                {words.allowStranger(stranger)}
              </button>
            </div>
          )}
        </Item>
      )}
    </Group>
  );
}

/** It starts folded for a show that has none of this. */
export function StagePanel(props: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { oscOut, sacn, oscIn } = props.view.stage;
  const [startsOpen] = useState(oscOut.length + sacn.length > 0 || oscIn !== null);
  return (
    <details class="card stage-panel" open={startsOpen || undefined}>
      <summary>
        <h2>{words.stagePanel.title}</h2>
      </summary>
      <div class="stack">
        <p class="muted small">{words.stagePanel.help}</p>
        <Outputs
          {...props}
          kind="oscOut"
          shown={oscOut}
          blank={NEW_OSC_OUT}
          form={OscOutForm}
          details={(setUp, test) => <OwnMessages setUp={setUp} test={test} />}
        />
        <Outputs
          {...props}
          kind="sacn"
          shown={sacn}
          blank={NEW_SACN}
          form={SacnForm}
          details={(setUp) => <p class="muted small">{channelLine(words, setUp)}</p>}
        />
        <Input {...props} />
      </div>
    </details>
  );
}
