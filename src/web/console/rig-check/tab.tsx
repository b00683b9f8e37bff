import type { JSX } from "preact";
import { propWords, benchPageWords as words } from "../../../words/en.ts";
import { Prop } from "../../rig/prop.tsx";
import type { TabProps } from "../tab-props.ts";
import { CurrentStep, EarlierFindings, StepList } from "./open-bench.tsx";
import "./bench.css";

function ClosedBench({ view: { rig, game }, act }: TabProps): JSX.Element {
  return (
    <section class="card stack">
      <h2>{words.title}</h2>
      <p>{words.about}</p>
      <p class={`banner ${rig.link === "connected" ? "good" : "warn"}`}>{rig.message}</p>
      {game && game.phase !== "over" && !game.paused && <p class="muted">{words.pauses}</p>}
      <div class="row">
        <button type="button" class="primary" onClick={() => act({ type: "bench-step", step: "board" })}>
          {words.open}
        </button>
      </div>
    </section>
  );
}

export function Tab(props: TabProps): JSX.Element {
  const { act, onFeed } = props;
  const { bench, prop } = props.view.workshop;
  const earlier = bench && <EarlierFindings bench={bench} />;
  return (
    <div class="stack">
      {bench && <StepList bench={bench} act={act} />}
      <div class="columns" style={{ "--column": "24rem" }}>
        <div class="stack">
          {bench ? <CurrentStep bench={bench} act={act} /> : <ClosedBench {...props} />}
          {prop && earlier}
        </div>
        {prop ? (
          <section class="card stack">
            <div class="row spread">
              <h2>{propWords.title}</h2>
              <a class="small" href="/rig" target="bigboard-rig">
                {propWords.ownPage}
              </a>
            </div>
            <Prop first={prop} bench={bench} act={act} onFeed={onFeed} />
          </section>
        ) : (
          earlier
        )}
      </div>
    </div>
  );
}
