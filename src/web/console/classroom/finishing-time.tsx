import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../../machines/rules/basics.ts";
import { type FinishPlan, MAX_FINISH_MINUTES } from "../../../protocol/classroom.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Refusal } from "../games/refusal.tsx";
import type { TabProps } from "../tab-props.ts";
import { FinishNote } from "./finish-note.tsx";

const MINUTE_MS = 60_000;
const HANDY_MINUTES = [10, 20, 30, 40];

function Plan({ plan }: { readonly plan: FinishPlan }): JSX.Element {
  const words = useConsoleWords();
  const rows = [
    ...plan.questions.map((fit, index) => [
      words.finish.round(index + 1),
      words.finish.questionsOf(fit, at(plan.questionsInRules, index)),
    ]),
    [
      words.finish.spins,
      plan.spinsTrimmed > 0 ? words.finish.spinsTrimmed(plan.spinsTrimmed) : words.finish.noneTrimmed,
    ],
    [words.finish.pace, words.finish.paceIs(plan.questionSeconds, plan.spinSeconds)],
  ];
  return (
    <>
      <table class="small">
        <tbody>
          {rows.map(([name, value]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {plan.spared && <p class="banner warn small">{words.finish.spared}</p>}
    </>
  );
}

/** It goes by this device's clock, since a Pi with no network may not know the time. */
export function FinishingTime({ view, send, act }: TabProps): JSX.Element {
  const words = useConsoleWords();
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string | null>(null);
  const { finish } = view.rooms;

  async function endAt(time: number): Promise<void> {
    const minutes = (time - Date.now()) / MINUTE_MS;
    if (!(minutes > 0 && minutes <= MAX_FINISH_MINUTES)) return setError(words.finish.hasPassed);
    const reply = await send({ type: "finish-by", minutes, shownAs: words.records.time(time) });
    setError(reply.ok ? null : reply.error);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const [hour = 0, minute = 0] = typed.split(":").map(Number);
    void endAt(new Date().setHours(hour, minute, 0, 0));
  }

  return (
    <section class="card stack">
      <h2>{words.finish.title}</h2>
      {finish ? <FinishNote view={view} /> : <p class="muted small">{words.finish.about}</p>}
      {finish &&
        (finish.plan ? <Plan plan={finish.plan} /> : <p class="muted small">{words.finish.waiting}</p>)}
      <form class="row class-time" onSubmit={submit}>
        <label class="field">
          {words.finish.endBy}
          <input
            type="time"
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit">{words.finish.set}</button>
        {finish && (
          <button type="button" class="quiet" onClick={() => act({ type: "finish-by", minutes: null })}>
            {words.finish.lift}
          </button>
        )}
      </form>
      <div class="class-minutes">
        {HANDY_MINUTES.map((minutes) => (
          <button
            key={minutes}
            type="button"
            class="small"
            onClick={() => endAt(Date.now() + minutes * MINUTE_MS)}
          >
            {words.finish.inMinutes(minutes)}
          </button>
        ))}
      </div>
      <Refusal error={error} />
    </section>
  );
}
