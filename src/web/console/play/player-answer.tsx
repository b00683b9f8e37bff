import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../machines/rules/basics.ts";
import { nameOf } from "../../../words/game-phrases.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { controlsFor } from "../buttons/bindings.ts";
import { ANSWER_FIELD, MAX_ANSWER_LENGTH, useConsoleState } from "./console-state.ts";

export function PlayerAnswer({ seat }: { readonly seat: Seat }): JSX.Element {
  const words = useConsoleWords();
  const { view, act, forThisStep, settled, bindings } = useConsoleState();
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const label = words.play.typeYourAnswer(nameOf(words, view.game, seat));
  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) void act(forThisStep({ type: "answer", seat, text }));
  }
  /** Those who lost the race are still hitting their buzzers. */
  function dropLateBuzz(event: KeyboardEvent): void {
    const isBuzzer = controlsFor(bindings, { device: "keys", code: event.code }).some(
      ({ kind }) => kind === "buzzer",
    );
    if (isBuzzer && text === "" && !settled()) event.preventDefault();
    if (event.key === "Escape") field.current?.blur();
  }
  return (
    <form class="typed-answer" onSubmit={submit}>
      <span class="with-hint">
        <input
          id={ANSWER_FIELD}
          ref={field}
          dir="auto"
          autocomplete="off"
          enterkeyhint="done"
          aria-label={label}
          placeholder={label}
          maxLength={MAX_ANSWER_LENGTH}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={dropLateBuzz}
        />
      </span>
    </form>
  );
}
