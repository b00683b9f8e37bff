import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Seat, seatsUpTo } from "../../../../machines/rules/basics.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import type { PhoneRow } from "../../../protocol/phones.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";
import { SeatSelect, seatsFor } from "./controls.tsx";

type Props = Pick<TabProps, "view" | "act">;

/** Asks first, since every phone would have to join again. With no seat, it frees them all. */
function Free({ act, seat, phones }: Pick<Props, "act"> & { seat?: Seat; phones: number }): JSX.Element {
  const words = useConsoleWords();
  const [asking, setAsking] = useState(false);
  const label = seat ? words.phonesTab.freeSeat(seat) : words.phonesTab.freeAll;
  return (
    <div class="row">
      <button
        type="button"
        class={asking ? "small danger" : "small"}
        onClick={() => (asking ? act({ type: "free-seat", seat }) : setAsking(true))}
      >
        {asking ? words.phonesTab.confirmFree(phones) : label}
      </button>
      {asking && (
        <button type="button" class="small" onClick={() => setAsking(false)}>
          {words.phonesTab.keep}
        </button>
      )}
    </div>
  );
}

function Rename({
  act,
  phone,
  done,
}: Pick<Props, "act"> & { phone: PhoneRow; done: () => void }): JSX.Element {
  const words = useConsoleWords();
  const [name, setName] = useState(phone.name);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if ((await act({ type: "seat-phone", phone: phone.id, name })).ok) done();
  }
  return (
    <form class="row grow" onSubmit={submit}>
      <input
        ref={field}
        class="grow"
        aria-label={words.phonesTab.name}
        dir="auto"
        required
        pattern=".*\S.*"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="small primary">
        {words.play.save}
      </button>
      <button type="button" class="small quiet" onClick={done}>
        {words.console.cancel}
      </button>
    </form>
  );
}

function Member({ view, act, phone, seat }: Props & { phone: PhoneRow; seat: Seat }): JSX.Element {
  const words = useConsoleWords();
  const { id, name, online, slow, roundTripMs } = phone;
  const [renaming, setRenaming] = useState(false);
  if (renaming) {
    return (
      <li class="row">
        <Rename act={act} phone={phone} done={() => setRenaming(false)} />
      </li>
    );
  }
  return (
    <li class="row">
      <div class="grow">
        <b>
          <bdi>{name}</bdi>
        </b>
        <div class="row small">
          {!online && <span class="badge bad">{words.phonesTab.offline}</span>}
          {online && (
            <span class={slow ? "badge warn" : "badge good"}>
              {slow ? words.phonesTab.slow : words.phonesTab.connected}
            </span>
          )}
          {online && roundTripMs !== null && (
            <span class="muted">{words.phonesTab.roundTrip(roundTripMs)}</span>
          )}
        </div>
      </div>
      <SeatSelect
        view={view}
        seat={seat}
        label={words.phonesTab.seatOf(name)}
        choose={(to) => act({ type: "seat-phone", phone: id, seat: to })}
      />
      <button
        type="button"
        class="small quiet"
        aria-label={words.phonesTab.renameNamed(name)}
        onClick={() => setRenaming(true)}
      >
        {words.phonesTab.rename}
      </button>
      <button
        type="button"
        class="small quiet"
        aria-label={words.phonesTab.removeNamed(name)}
        onClick={() => act({ type: "remove-phone", phone: id })}
      >
        {words.phonesTab.remove}
      </button>
    </li>
  );
}

function Team({ view, act, seat }: Props & { readonly seat: Seat }): JSX.Element {
  const words = useConsoleWords();
  const team = view.phones.phones.filter((phone) => phone.seat === seat);
  const podium = seatsFor(view)[seat - 1];
  return (
    <section class="card stack phones-team" data-seat={seat} aria-label={words.show.seat(seat)}>
      <h3>
        <SeatBadge seat={seat} />
        <bdi>{podium?.name ?? words.show.seat(seat)}</bdi>
      </h3>
      {!podium && <p class="banner warn">{words.phonesTab.noSuchSeat}</p>}
      {podium?.computer && <p class="muted">{words.phonesTab.computer}</p>}
      {team.length === 0 && !podium?.computer && <p class="muted">{words.phonesTab.noPhones}</p>}
      {team.length > 0 && (
        <>
          <ul class="stack">
            {team.map((phone) => (
              <Member key={phone.id} view={view} act={act} phone={phone} seat={seat} />
            ))}
          </ul>
          <Free act={act} seat={seat} phones={team.length} />
        </>
      )}
    </section>
  );
}

export function Teams({ view, act }: Props): JSX.Element {
  const words = useConsoleWords();
  const seated = view.phones.phones.filter((phone) => phone.seat !== null);
  return (
    <section class="stack">
      <div class="row spread">
        <div class="grow">
          <h2>{words.phonesTab.seats}</h2>
          <p class="muted small">{words.phonesTab.teamHelp}</p>
        </div>
        {seated.length > 0 && <Free act={act} phones={seated.length} />}
      </div>
      <div class="columns">
        {seatsUpTo(Math.max(seatsFor(view).length, ...seated.map(({ seat }) => seat ?? 0))).map((seat) => (
          <Team key={seat} view={view} act={act} seat={seat} />
        ))}
      </div>
      {seated.some((phone) => phone.slow) && <p class="banner warn">{words.phonesTab.slowHelp}</p>}
    </section>
  );
}
