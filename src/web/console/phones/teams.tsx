import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SEATS, type Seat } from "../../../../machines/rules/basics.ts";
import type { PhoneRow } from "../../../protocol/phones.ts";
import { showWords, phonesTabWords as words } from "../../../words/en.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import type { TabProps } from "../tab-props.ts";
import { SeatSelect } from "./controls.tsx";

type Props = Pick<TabProps, "view" | "act">;

/** Asks first, since every phone would have to join again. With no seat, it frees them all. */
function Free({ act, seat, phones }: Pick<Props, "act"> & { seat?: Seat; phones: number }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const label = seat ? words.freeSeat(seat) : words.freeAll;
  return (
    <div class="row">
      <button
        type="button"
        class={asking ? "small danger" : "small"}
        onClick={() => (asking ? act({ type: "free-seat", seat }) : setAsking(true))}
      >
        {asking ? words.confirmFree(phones) : label}
      </button>
      {asking && (
        <button type="button" class="small" onClick={() => setAsking(false)}>
          {words.keep}
        </button>
      )}
    </div>
  );
}

function Member({ view, act, phone, seat }: Props & { phone: PhoneRow; seat: Seat }): JSX.Element {
  const { id, name, online, slow, roundTripMs } = phone;
  return (
    <li class="row">
      <div class="grow">
        <b>
          <bdi>{name}</bdi>
        </b>
        <div class="row small">
          {!online && <span class="badge bad">{words.offline}</span>}
          {online && (
            <span class={slow ? "badge warn" : "badge good"}>{slow ? words.slow : words.connected}</span>
          )}
          {online && roundTripMs !== null && <span class="muted">{words.roundTrip(roundTripMs)}</span>}
        </div>
      </div>
      <SeatSelect
        game={view.game}
        seat={seat}
        label={words.seatOf(name)}
        choose={(to) => act({ type: "seat-phone", phone: id, seat: to })}
      />
      <button
        type="button"
        class="small quiet"
        aria-label={words.removeNamed(name)}
        onClick={() => act({ type: "remove-phone", phone: id })}
      >
        {words.remove}
      </button>
    </li>
  );
}

function Team({ view, act, seat }: Props & { readonly seat: Seat }): JSX.Element {
  const team = view.phones.phones.filter((phone) => phone.seat === seat);
  const podium = view.game?.podiums[seat - 1];
  return (
    <section class="card stack phones-team" data-seat={seat} aria-label={showWords.seat(seat)}>
      <h3>
        <SeatBadge seat={seat} />
        <bdi>{podium?.name ?? showWords.seat(seat)}</bdi>
      </h3>
      {podium?.computer && <p class="muted">{words.computer}</p>}
      {team.length === 0 && !podium?.computer && <p class="muted">{words.noPhones}</p>}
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
  const seated = view.phones.phones.filter((phone) => phone.seat !== null);
  return (
    <section class="stack">
      <div class="row spread">
        <div class="grow">
          <h2>{words.seats}</h2>
          <p class="muted small">{words.teamHelp}</p>
        </div>
        {seated.length > 0 && <Free act={act} phones={seated.length} />}
      </div>
      <div class="columns">
        {SEATS.map((seat) => (
          <Team key={seat} view={view} act={act} seat={seat} />
        ))}
      </div>
      {seated.some((phone) => phone.slow) && <p class="banner warn">{words.slowHelp}</p>}
    </section>
  );
}
