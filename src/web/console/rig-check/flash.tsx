import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";

const TONES = { running: "warn", done: "good", failed: "bad" } as const;

/** Writes the firmware to a real board, after one question. */
export function Flash({ view, act }: TabProps): JSX.Element {
  const words = useConsoleWords().rigCheckPage.flash;
  const [asking, setAsking] = useState(false);
  const { flash } = view.workshop;
  function go(): void {
    setAsking(false);
    act({ type: "bench-flash" });
  }
  return (
    <section class="card stack">
      <h2>{words.title}</h2>
      <p>{asking ? words.ask : words.about}</p>
      <div role="status">
        {flash && !asking && <p class={`banner ${TONES[flash.state]}`}>{flash.text}</p>}
      </div>
      <div class="row">
        <button type="button" disabled={flash?.state === "running"} onClick={() => setAsking(!asking)}>
          {asking ? words.cancel : words.start}
        </button>
        {asking && (
          <button type="button" class="primary" onClick={go}>
            {words.confirm}
          </button>
        )}
      </div>
    </section>
  );
}
