import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useConsoleWords } from "../../shared/words.ts";

/** The connection takes a key from the address, tries it and wipes it from there. */
export function KeyForm(): JSX.Element {
  const words = useConsoleWords();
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
        <h1>{words.console.keyTitle}</h1>
        <p class="muted">{words.console.keyHelp}</p>
        <label class="field">
          {words.console.keyField}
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
            {words.console.keyWrong}
          </p>
        )}
        <button type="submit" class="primary">
          {words.console.keyOpen}
        </button>
      </form>
    </main>
  );
}
