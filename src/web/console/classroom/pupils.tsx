import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../machines/rules/basics.ts";
import type { ClassSheet } from "../../../protocol/classroom.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import type { Command } from "../../../protocol/commands.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Refusal } from "../games/refusal.tsx";
import type { TabProps } from "../tab-props.ts";

interface Props extends TabProps {
  readonly sheet: ClassSheet;
  /** Null for those who are absent. */
  readonly seat: Seat | null;
}

/** Nothing changes until it is saved, so the arrow keys may run through the teams. */
function PupilForm({
  sheet,
  seat,
  view,
  send,
  pupil,
  close,
}: Props & { pupil: string; close: () => void }): JSX.Element {
  const { classTab: words } = useConsoleWords();
  const [name, setName] = useState(pupil);
  const [team, setTeam] = useState(seat);
  const [error, setError] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const className = sheet.name;
  const phone = view.phones.phones.find((each) => each.name === pupil && each.seat !== null);

  async function sendAll(...commands: Command[]): Promise<void> {
    for (const command of commands) {
      const reply = await send(command);
      if (!reply.ok) return setError(reply.error);
    }
    close();
  }

  function save(event: Event): void {
    event.preventDefault();
    void sendAll(
      { type: "rename-pupil", className, pupil, name },
      { type: "move-pupil", className, pupil: name, seat: team },
    );
  }

  return (
    <form
      class="class-edit stack no-print"
      autocomplete="off"
      onSubmit={save}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <label class="field">
        {words.pupilName}
        <input
          ref={field}
          required
          pattern=".*\S.*"
          dir="auto"
          spellcheck={false}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <select
        aria-label={words.placeOf(pupil)}
        value={team ?? ""}
        onChange={(event) => setTeam(Number(event.currentTarget.value) || null)}
      >
        {sheet.teams.map((each, index) => (
          <option key={each.name} value={index + 1}>
            {each.name}
          </option>
        ))}
        <option value="">{words.absent}</option>
      </select>
      <Refusal error={error} />
      <div class="row">
        <button type="submit" class="primary small">
          {words.save}
        </button>
        <button type="button" class="quiet small" onClick={close}>
          {words.cancel}
        </button>
        {phone && (
          <button
            type="button"
            class="small"
            onClick={() => sendAll({ type: "remove-phone", phone: phone.id })}
          >
            {words.freeName}
          </button>
        )}
        <button
          type="button"
          class="danger small"
          onClick={() => sendAll({ type: "remove-pupil", className, pupil })}
        >
          {words.removePupil}
        </button>
      </div>
    </form>
  );
}

export function Pupils(props: Props & { readonly names: readonly string[] }): JSX.Element {
  const { classTab: words } = useConsoleWords();
  const { sheet, seat, names, view, act } = props;
  const [editing, setEditing] = useState<string | null>(null);
  const { lesson } = view.rooms;
  const joined = lesson?.className === sheet.name ? lesson.joined : [];
  const sizes = sheet.teams.map(({ members }) => members.length);
  const otherPlace = seat === null ? sizes.indexOf(Math.min(...sizes)) + 1 : null;
  return (
    <ul class="class-pupils">
      {names.map((pupil) => (
        <li key={pupil}>
          {pupil === editing ? (
            <PupilForm {...props} pupil={pupil} close={() => setEditing(null)} />
          ) : (
            <>
              <input
                type="checkbox"
                class="no-print"
                aria-label={words.isPresent(pupil)}
                checked={seat !== null}
                onChange={() => act({ type: "move-pupil", className: sheet.name, pupil, seat: otherPlace })}
              />
              <bdi>{pupil}</bdi>
              {joined.includes(pupil) && <span class="badge good no-print">{words.joined}</span>}
              <button
                type="button"
                class="quiet small no-print"
                aria-label={words.editPupil(pupil)}
                onClick={() => setEditing(pupil)}
              >
                {words.edit}
              </button>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

export function AddPupil({ sheet, act }: Omit<Props, "seat">): JSX.Element {
  const { classTab: words } = useConsoleWords();
  const [pupil, setPupil] = useState("");
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if ((await act({ type: "add-pupil", className: sheet.name, pupil })).ok) setPupil("");
  }
  return (
    <form class="row no-print" autocomplete="off" onSubmit={add}>
      <input
        required
        pattern=".*\S.*"
        dir="auto"
        spellcheck={false}
        maxLength={MAX_NAME_LENGTH}
        aria-label={words.newPupil}
        placeholder={words.newPupil}
        value={pupil}
        onInput={(event) => setPupil(event.currentTarget.value)}
      />
      <button type="submit">{words.addPupil}</button>
    </form>
  );
}
