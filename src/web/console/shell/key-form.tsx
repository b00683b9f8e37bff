import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { consoleWords as words } from "../../../words/en.ts";

/** The connection takes a key from the address, tries it and wipes it from there. */
export function KeyForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    setTried(true);
    location.replace(`#key=${encodeURIComponent(typed.trim().replace(/^.*key=/, ""))}`);
  }
  return (
    <main class="doorway">
      <form class="card stack" onSubmit={submit}>
        <h1>{words.keyTitle}</h1>
        <p class="muted">{words.keyHelp}</p>
        <label class="field">
          {words.keyField}
          <input
            type="password"
            autocomplete="off"
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {tried && (
          <p class="banner bad late" role="alert">
            {words.keyWrong}
          </p>
        )}
        <button type="submit" class="primary">
          {words.keyOpen}
        </button>
      </form>
    </main>
  );
}
