import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { USUAL_SEATS } from "../../../../machines/rules/basics.ts";
import { choiceKey } from "../../../../machines/rules/question.ts";
import { type LineLayout, MAX_CLASS_LIST_LENGTH } from "../../../protocol/classroom.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Refusal } from "../games/refusal.tsx";
import type { TabProps } from "../tab-props.ts";
import { ListPreview } from "./list-preview.tsx";
import { TeamCount } from "./team-count.tsx";

interface Props extends TabProps {
  /** The class whose list is replaced, or null for a new one. */
  readonly of: string | null;
  readonly teams: number | null;
  /** With the class that was dealt, or null when nothing was. */
  readonly done: (className: string | null) => void;
}

export function ListForm(props: Props): JSX.Element {
  const { view, send, of, done } = props;
  const words = useConsoleWords();
  const [className, setClassName] = useState(of ?? "");
  const [list, setList] = useState("");
  const [layout, setLayout] = useState<LineLayout>();
  const [teams, setTeams] = useState(props.teams ?? USUAL_SEATS);
  const [error, setError] = useState<string | null>(null);
  const replaced = view.rooms.classes.find((name) => choiceKey(name) === choiceKey(className));

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const reply = await send({ type: "deal-class", className, list, layout, teams });
    if (reply.ok) done(className);
    else setError(reply.error);
  }

  // The browser is told not to remember or spell-check either field, so the names stay out of it.
  return (
    <form class="card stack" autocomplete="off" onSubmit={submit}>
      <h2>{of ? words.classTab.newListFor(of) : words.classTab.newClass}</h2>
      {!of && (
        <label class="field">
          {words.classTab.className}
          <input
            required
            pattern=".*\S.*"
            dir="auto"
            maxLength={MAX_NAME_LENGTH}
            placeholder={words.classTab.classNameExample}
            value={className}
            onInput={(event) => setClassName(event.currentTarget.value)}
          />
        </label>
      )}
      <label class="field">
        {words.classTab.list}
        <textarea
          required
          rows={9}
          dir="auto"
          spellcheck={false}
          maxLength={MAX_CLASS_LIST_LENGTH}
          placeholder={words.classTab.listExample}
          value={list}
          onInput={(event) => setList(event.currentTarget.value)}
        />
      </label>
      <p class="muted small">{words.classTab.listHelp}</p>
      {list.trim() && <ListPreview {...props} list={list} layout={layout} setLayout={setLayout} />}
      {replaced && <p class="banner warn small">{words.classTab.replaces(replaced)}</p>}
      <Refusal error={error} />
      <div class="row">
        <TeamCount teams={teams} choose={setTeams} />
        <button type="submit" class="primary">
          {words.classTab.deal}
        </button>
        {view.rooms.classes.length > 0 && (
          <button type="button" class="quiet" onClick={() => done(null)}>
            {words.classTab.cancel}
          </button>
        )}
      </div>
    </form>
  );
}
