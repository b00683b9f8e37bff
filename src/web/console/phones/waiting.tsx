import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../machines/rules/basics.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import type { PhoneRow } from "../../../protocol/phones.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";
import type { TabProps } from "../tab-props.ts";
import { SeatSelect } from "./controls.tsx";

/** A phone's request as the host has it. The name changes only when the host changes it. */
interface Edit {
  readonly name: string;
  readonly seat?: Seat;
}

interface RequestProps extends Pick<TabProps, "view" | "act"> {
  readonly phone: PhoneRow;
  readonly edit: Edit;
  /** The name that it had asked for when the host last looked. */
  readonly asked: string;
  readonly takeNewName: () => void;
  readonly setEdit: (edit: Edit) => void;
}

function Request({ view, act, phone, edit, asked, setEdit, takeNewName }: RequestProps): JSX.Element {
  const words = useConsoleWords();
  const { name, seat = phone.suggestedSeat } = edit;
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
        view={view}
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
      {asked !== phone.name && (
        <button type="button" class="small" onClick={takeNewName}>
          {words.phonesTab.asksNow(phone.name)}
        </button>
      )}
    </form>
  );
}

type Props = Pick<TabProps, "view" | "act"> & { readonly waiting: readonly PhoneRow[] };

function Requests({ view, act, waiting }: Props): JSX.Element {
  const words = useConsoleWords();
  const [edits, setEdits] = useState<Readonly<Record<string, Edit>>>({});
  const asked = useRef<Readonly<Record<string, string>>>({});
  asked.current = Object.fromEntries(waiting.map(({ id, name }) => [id, asked.current[id] ?? name]));
  const askedBy = ({ id, name }: PhoneRow): string => asked.current[id] ?? name;
  const editOf = (phone: PhoneRow): Edit => edits[keyOf(phone)] ?? { name: askedBy(phone) };
  const keyOf = (phone: PhoneRow): string => `${phone.id} ${askedBy(phone)}`;

  function takeNewName(phone: PhoneRow): void {
    const edit = { ...editOf(phone), name: phone.name };
    asked.current = { ...asked.current, [phone.id]: phone.name };
    setEdits({ ...edits, [keyOf(phone)]: edit });
  }

  async function approveAll(): Promise<void> {
    const all = waiting.map((phone) => ({ phone: phone.id, ...editOf(phone) }));
    for (const request of all.filter(({ seat }) => seat))
      if (!(await act({ type: "seat-phone", ...request })).ok) return;
    await act({ type: "seat-all-phones", phones: all.map(({ phone, name }) => ({ phone, name })) });
  }

  return (
    <div class="stack">
      {waiting.map((phone) => (
        <Request
          key={phone.id}
          view={view}
          act={act}
          phone={phone}
          edit={editOf(phone)}
          asked={askedBy(phone)}
          setEdit={(edit) => setEdits({ ...edits, [keyOf(phone)]: edit })}
          takeNewName={() => takeNewName(phone)}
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
}

/** On one screen, a phone can be seated or refused with its name unread. */
function Unseen({ act, waiting, show }: Props & { readonly show: () => void }): JSX.Element {
  const words = useConsoleWords();
  return (
    <div class="stack">
      <p class="muted small">{words.phonesTab.unseenHelp}</p>
      {waiting.map(({ id: phone, suggestedSeat: seat }, index) => (
        <fieldset key={phone} class="row" aria-label={words.phonesTab.unseen(index + 1)}>
          <b class="grow">{words.phonesTab.unseen(index + 1)}</b>
          <button
            type="button"
            onClick={() => act({ type: "seat-phone", phone, seat, name: words.game.defaultName(seat) })}
          >
            {words.phonesTab.seatUnnamed}
          </button>
          <button type="button" class="danger" onClick={() => act({ type: "remove-phone", phone })}>
            {words.phonesTab.refuse}
          </button>
        </fieldset>
      ))}
      <div class="row">
        <button type="button" class="quiet" onClick={show}>
          {words.phonesTab.showNames}
        </button>
      </div>
    </div>
  );
}

export function Waiting({ view, act }: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { oneScreen } = useConsoleState();
  const [shown, setShown] = useState<readonly string[]>([]);
  const waiting = view.phones.phones.filter((phone) => phone.seat === null);
  // Leave to show one name is not leave to show the next that arrives.
  const signOf = ({ id, name }: PhoneRow): string => `${id} ${name}`;
  const hidden = waiting.filter((phone) => oneScreen && !shown.includes(signOf(phone)));
  const readable = waiting.filter((phone) => !hidden.includes(phone));
  return (
    <section class="card stack">
      <h2>{words.phonesTab.waiting(waiting.length)}</h2>
      {waiting.length === 0 && (
        <p class="empty">
          {view.settings.autoHost ? words.phonesTab.seatedAtOnce : words.phonesTab.nobodyWaiting}
        </p>
      )}
      {readable.length > 0 && <Requests view={view} act={act} waiting={readable} />}
      {hidden.length > 0 && (
        <Unseen view={view} act={act} waiting={hidden} show={() => setShown(waiting.map(signOf))} />
      )}
    </section>
  );
}
