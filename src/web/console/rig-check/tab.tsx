import type { JSX } from "preact";
import { Prop } from "../../rig/prop.tsx";
import type { TabProps } from "../tab-props.ts";
import { Flash } from "./flash.tsx";
import { CurrentStep, EarlierFindings, StepList } from "./open-check.tsx";
import "./rig-check.css";
import { useConsoleWords } from "../../shared/words.ts";

function ClosedCheck({ view: { rig, game }, act }: TabProps): JSX.Element {
  const words = useConsoleWords();
  return (
    <section class="card stack">
      <h2>{words.rigCheckPage.title}</h2>
      <p>{words.rigCheckPage.about}</p>
      <p class={`banner ${rig.link === "connected" ? "good" : "warn"}`}>{rig.message}</p>
      {game && game.phase !== "over" && !game.paused && <p class="muted">{words.rigCheckPage.pauses}</p>}
      <div class="row">
        <button type="button" class="primary" onClick={() => act({ type: "bench-step", step: "board" })}>
          {words.rigCheckPage.open}
        </button>
      </div>
    </section>
  );
}

export function Tab(props: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { act, onFeed } = props;
  const { bench: check, prop } = props.view.workshop;
  const earlier = check && <EarlierFindings check={check} />;
  return (
    <div class="stack">
      {check && <StepList check={check} act={act} />}
      <div class="columns" style={{ "--column": "24rem" }}>
        <div class="stack">
          {check ? <CurrentStep check={check} act={act} /> : <ClosedCheck {...props} />}
          {!prop && props.view.rig.link !== "none" && (check?.step ?? "board") === "board" && (
            <Flash {...props} />
          )}
          {prop && earlier}
        </div>
        {prop ? (
          <section class="card stack">
            <div class="row spread">
              <h2>{words.prop.title}</h2>
              <a class="small" href="/rig" target="bigboard-rig">
                {words.prop.ownPage}
              </a>
            </div>
            <Prop first={prop} bench={check} act={act} onFeed={onFeed} />
          </section>
        ) : (
          earlier
        )}
      </div>
    </div>
  );
}
