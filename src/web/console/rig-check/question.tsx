import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BenchView, NumberEntry } from "../../../protocol/rig-check.ts";
import { MOST_LEDS_TO_NUMBER, ringPlace } from "../../rig/ring-places.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { ButtonTable } from "./readings.tsx";

/** The answers of a build with nothing wrong. */
const ONWARD = ["next", "yes", "save"];

type Answer = (answer: string) => void;

function LedPicker({ count, answer }: { readonly count: number; readonly answer: Answer }): JSX.Element {
  const words = useConsoleWords();
  return (
    <div class="check-ring">
      <p class="small muted">{words.rigCheckPage.pickLed}</p>
      {Array.from({ length: count }, (_, index) => index + 1).map((position) => (
        <button
          key={position}
          type="button"
          tabIndex={-1}
          aria-label={words.rigCheckPage.position(position)}
          style={ringPlace(position - 1, count, 44)}
          onClick={() => answer(`${position}`)}
        >
          {position}
        </button>
      ))}
    </div>
  );
}

function NumberForm({
  entry,
  answer,
}: {
  readonly entry: NumberEntry;
  readonly answer: Answer;
}): JSX.Element {
  const words = useConsoleWords();
  const field = useRef<HTMLInputElement>(null);
  function submit(event: Event): void {
    event.preventDefault();
    answer(`${field.current?.valueAsNumber}`);
  }
  return (
    <form class="row check-entry" onSubmit={submit}>
      <label class="field">
        {entry.label}
        <input
          ref={field}
          type="number"
          required
          min={entry.least}
          max={entry.most}
          defaultValue={entry.value}
        />
      </label>
      <button type="submit" class="primary">
        {words.rigCheckPage.next}
      </button>
    </form>
  );
}

interface QuestionProps {
  readonly check: BenchView;
  readonly answer: Answer;
}

/** Mount one for each prompt: it takes the focus, so that a screen reader reads it and Tab reaches its answers. */
export function Question({ check: { prompt, showing, buttons }, answer }: QuestionProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { entry, choices } = prompt;
  return (
    <>
      <h2 class="check-ask" ref={heading} tabIndex={-1}>
        {prompt.ask}
      </h2>
      {prompt.hint && <p class="muted">{prompt.hint}</p>}
      {showing && <p class="check-showing">{showing}</p>}
      {prompt.showsButtons && <ButtonTable buttons={buttons} />}
      {entry?.kind === "position" && entry.most <= MOST_LEDS_TO_NUMBER && (
        <LedPicker count={entry.most} answer={answer} />
      )}
      {entry && <NumberForm entry={entry} answer={answer} />}
      {choices.length > 0 && (
        <div class="row">
          {choices.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              class={ONWARD.includes(id) ? "primary" : undefined}
              onClick={() => answer(id)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
