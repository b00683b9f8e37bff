import "./settings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { QrCode } from "../../shared/qr-code.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";
import { Slider } from "../shell/slider.tsx";
import { StagePanel } from "../stage/panel.tsx";
import type { TabProps } from "../tab-props.ts";
import { KeyMap } from "./key-map.tsx";
import { LanguageField } from "./language.tsx";
import { QuitCard } from "./quit.tsx";

const SWITCHES = ["muted", "calm", "autoHost", "multipleChoice"] as const;

function SecondDevice({ url }: { readonly url: string | null }): JSX.Element {
  const words = useConsoleWords();
  const [shown, setShown] = useState(false);
  return (
    <section class="card stack">
      <h2>{words.settings.secondDevice}</h2>
      <p class="muted small">{url ? words.settings.secondDeviceHelp : words.settings.noNetwork}</p>
      {url && (
        <div class="row">
          <button type="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
            {shown ? words.settings.hideCode : words.settings.showCode}
          </button>
        </div>
      )}
      {url && shown && (
        <figure class="stack console-code">
          <QrCode text={url} label={words.settings.codeLabel} />
          <code>{url}</code>
        </figure>
      )}
    </section>
  );
}

export function Tab(props: TabProps): JSX.Element {
  const {
    view: { settings, phones },
    act,
  } = props;
  const words = useConsoleWords();
  const { oneScreen } = useConsoleState();
  return (
    <div class="stack">
      <div class="columns">
        <section class="card stack">
          <h2>{words.settings.show}</h2>
          <LanguageField chosen={settings.language} act={act} />
          <Slider
            label={words.settings.volume}
            range={[0, 1, 0.05]}
            value={settings.volume}
            text={words.setUp.percent}
            change={(volume) => act({ type: "settings", volume })}
          />
          {SWITCHES.map((name) => (
            <label key={name} class="check">
              <input
                type="checkbox"
                aria-label={words.settings.switches[name].label}
                aria-description={words.settings.switches[name].help}
                checked={settings[name]}
                onChange={(event) => act({ type: "settings", [name]: event.currentTarget.checked })}
              />
              <span>
                <b>{words.settings.switches[name].label}</b>
                <br />
                <span class="muted small">{words.settings.switches[name].help}</span>
              </span>
            </label>
          ))}
        </section>
        <div class="stack">
          {!oneScreen && <SecondDevice url={phones.consoleUrl} />}
          <QuitCard />
        </div>
      </div>
      <KeyMap />
      <StagePanel {...props} />
    </div>
  );
}
