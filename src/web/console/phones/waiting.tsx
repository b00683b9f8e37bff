import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../machines/rules/basics.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import type { PhoneRow } from "../../../protocol/phones.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";
import type { TabProps } from "../tab-props.ts";
import { SeatSelect } from "./controls.tsx";

/** What the host has changed of a phone's request. */
interface Edit {
  readonly name?: string;
  readonly seat?: Seat;
}

interface RequestProps extends Pick<TabProps, "view" | "act"> {
  readonly phone: PhoneRow;
  readonly edit: Edit;
  readonly setEdit: (edit: Edit) => void;
}

function Request({ view, act, phone, edit, setEdit }: RequestProps): JSX.Element {
  const words = useConsoleWords();
  const { name = phone.name, seat = phone.suggestedSeat } = edit;
  function approve(event: Event): void {
    event.preventDefault();
    void act({ type: "seat-phone", phone: phone.id, seat, name });
  }
  return (
    <form class="row phones-request" aria-label={phone.name} onSubmit={approve}>
      <input
        class="grow"
        aria-label={words.phonesTab.name}
        dir="auto"
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onInput={(event) => setEdit({ ...edit, name: event.currentTarget.value })}
      />
      <SeatSelect
        game={view.game}
        seat={seat}
        label={words.phonesTab.seat}
        named
        choose={(chosen) => setEdit({ ...edit, seat: chosen })}
      />
      <button type="submit" class="primary">
        {words.phonesTab.approve}
      </button>
      <button type="button" class="danger" onClick={() => act({ type: "remove-phone", phone: phone.id })}>
        {words.phonesTab.refuse}
      </button>
      {!phone.online && <span class="badge bad">{words.phonesTab.offline}</span>}
    </form>
  );
}

export function Waiting({ view, act }: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { oneScreen } = useConsoleState();
  const [edits, setEdits] = useState<Readonly<Record<string, Edit>>>({});
  const waiting = view.phones.phones.filter((phone) => phone.seat === null);
  // A phone that asks again under another name starts afresh.
  const keyOf = ({ id, name }: PhoneRow): string => `${id} ${name}`;

  async function approveAll(): Promise<void> {
    for (const phone of waiting) {
      const edit = edits[keyOf(phone)];
      if (edit && !(await act({ type: "seat-phone", phone: phone.id, ...edit })).ok) return;
    }
    await act({ type: "seat-all-phones" });
  }

  const requests = (
    <div class="stack">
      {waiting.map((phone) => (
        <Request
          key={phone.id}
          view={view}
          act={act}
          phone={phone}
          edit={edits[keyOf(phone)] ?? {}}
          setEdit={(edit) => setEdits({ ...edits, [keyOf(phone)]: edit })}
        />
      ))}
      {waiting.length > 1 && (
        <div class="row">
          <button type="button" onClick={approveAll}>
            {words.phonesTab.approveAll(waiting.length)}
          </button>
        </div>
      )}
    </div>
  );
  return (
    <section class="card stack">
      <h2>{words.phonesTab.waiting(waiting.length)}</h2>
      {waiting.length === 0 && (
        <p class="empty">
          {view.settings.autoHost ? words.phonesTab.seatedAtOnce : words.phonesTab.nobodyWaiting}
        </p>
      )}
      {waiting.length > 0 &&
        (oneScreen ? (
          <details>
            <summary>{words.phonesTab.showNames}</summary>
            {requests}
          </details>
        ) : (
          requests
        ))}
    </section>
  );
}
