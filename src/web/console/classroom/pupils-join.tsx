import type { JSX } from "preact";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";

/** How the class that is playing, or is set up, gets its phones in. */
export function PupilsJoin({ view, act }: Pick<TabProps, "view" | "act">): JSX.Element | null {
  const { classTab: words } = useConsoleWords();
  const { lesson } = view.rooms;
  if (!lesson || lesson.present === 0) return null;
  const { className, joiningOpen, joined, present } = lesson;
  return (
    <section class="card stack">
      <h2>{words.joinedOf(joined.length, present)}</h2>
      <div>
        <label class="check">
          <input
            type="checkbox"
            checked={joiningOpen}
            onChange={() => act({ type: "open-joining", className, open: !joiningOpen })}
          />
          {words.joiningOpen}
        </label>
        <label class="check">
          <input
            type="checkbox"
            checked={view.teams !== null}
            onChange={() => act({ type: "show-teams", shown: view.teams === null })}
          />
          {words.showTeams}
        </label>
      </div>
      <p class="muted small">{joiningOpen ? words.whileOpen : words.whileClosed}</p>
    </section>
  );
}
