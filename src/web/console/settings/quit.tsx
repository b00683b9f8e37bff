import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { QUIT_TOPIC } from "../../../protocol/quit.ts";
import type { HostView } from "../../../protocol/views.ts";
import type { Connection, Snapshot } from "../../shared/connection.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";

export function QuitCard(): JSX.Element {
  const { settings } = useConsoleWords();
  const { open } = useConsoleState();
  return (
    <section class="card stack">
      <h2>{settings.quitTitle}</h2>
      <p class="muted small">{settings.quitHelp}</p>
      <div class="row">
        <button type="button" class="danger" onClick={() => open("quit")}>
          {settings.quit}
        </button>
      </div>
    </section>
  );
}

/** True from a Quit on any console until the show is started again. */
export function useHasQuit(connection: Connection<HostView>, link: Snapshot<HostView>["link"]): boolean {
  const [quit, setQuit] = useState(false);
  useEffect(() => connection.onFeed(QUIT_TOPIC, () => setQuit(true)), [connection]);
  useEffect(() => {
    if (link === "open") setQuit(false);
  }, [link]);
  return quit;
}

export function Stopped(): JSX.Element {
  const { settings } = useConsoleWords();
  return (
    <main class="doorway">
      <div class="card stack" role="status">
        <h1>{settings.stopped}</h1>
        <p class="muted">{settings.stoppedHelp}</p>
      </div>
    </main>
  );
}
