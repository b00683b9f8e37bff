import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MAX_SEATS, seatsUpTo } from "../../../../machines/rules/basics.ts";
import { heatWith } from "../../shared/bracket.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { NextHeat } from "../heats/next-heat.tsx";
import { useConsoleState } from "../play/console-state.ts";
import { enterName, SeatFields } from "./seat-fields.tsx";

/** The teams are the Class tab's to change. */
function Teams({ className }: { readonly className: string }): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  return (
    <section class="card stack">
      <h2>{words.setUp.players}</h2>
      {view.setUp.players.map(({ name, members }, index) => (
        <p key={name} class="row">
          <SeatBadge seat={index + 1} />
          <b>
            <bdi>{name}</bdi>
          </b>
          {members.length > 0 && <span class="badge">{words.setUp.team(members.length)}</span>}
        </p>
      ))}
      <p class="row spread muted small">
        {words.setUp.filedUnder(className)}
        <button type="button" class="small" onClick={() => act({ type: "set-up", className: null })}>
          {words.setUp.notAClass}
        </button>
      </p>
    </section>
  );
}

function Seats(): JSX.Element {
  const words = useConsoleWords();
  const { view, act, openTab } = useConsoleState();
  const { roster, bracket } = view.heats;
  const { players } = view.setUp;
  // With no host the keys are buzzers, and one of them starts the game.
  useLayoutEffect(() => {
    const firstOpen = players.findIndex(({ nameless, computer }) => nameless && !computer);
    if (!view.settings.autoHost) enterName(Math.max(0, firstOpen) + 1);
  }, []);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{words.setUp.players}</h2>
        <select
          aria-label={words.setUp.seatCount}
          value={players.length}
          onChange={(event) => act({ type: "set-up", seats: Number(event.currentTarget.value) })}
        >
          {seatsUpTo(MAX_SEATS).map((count) => (
            <option key={count} value={count}>
              {words.setUp.seats(count)}
            </option>
          ))}
        </select>
      </div>
      {seatsUpTo(players.length).map((seat) => (
        <SeatFields key={seat} seat={seat} />
      ))}
      {players.length === 1 && <p class="muted small">{words.setUp.alone}</p>}
      {roster.length > 0 && !bracket && !view.setUp.rehearsal && (
        <p class="row banner warn small">
          <span class="grow">{words.heatsTab.notDrawn}</span>
          <button type="button" class="small" onClick={() => openTab("heats")}>
            {words.heatsTab.openHeats}
          </button>
        </p>
      )}
    </section>
  );
}

export function Players(): JSX.Element {
  const { setUp, heats } = useConsoleState().view;
  const { className } = setUp;
  const heat = heats.bracket && heatWith(heats.bracket, setUp.heat);
  if (heat) return <NextHeat heat={heat} />;
  return className === null ? <Seats /> : <Teams className={className} />;
}
