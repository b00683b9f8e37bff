import type { JSX } from "preact";
import type { Seat } from "../../../../machines/rules/basics.ts";
import type { HostView } from "../../../protocol/views.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { isRunning } from "../set-up/draft.ts";

/** The second click of a double click would land on whatever has moved up into that place. */
export function firstClickOnly(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export interface PhoneSeat {
  readonly seat: Seat;
  readonly name: string | null;
  readonly computer: boolean;
}

/** The seats of the game that is running, or else of the next. */
export function seatsFor(view: HostView): PhoneSeat[] {
  const players = view.game && isRunning(view) ? view.game.podiums : view.setUp.players;
  return players.map((player, index) => ({
    seat: index + 1,
    name: "nameless" in player && player.nameless ? null : player.name,
    computer: player.computer !== null,
  }));
}

interface SeatSelectProps {
  readonly view: HostView;
  readonly seat: Seat;
  readonly label: string;
  /** Offers the players' names beside the numbers. */
  readonly named?: boolean;
  readonly choose: (seat: Seat) => void;
}

export function SeatSelect({ view, seat, label, named, choose }: SeatSelectProps): JSX.Element {
  const words = useConsoleWords();
  return (
    <select aria-label={label} value={seat} onChange={(event) => choose(Number(event.currentTarget.value))}>
      {seatsFor(view).map(({ seat: each, name, computer }) => (
        <option key={each} value={each} disabled={computer}>
          {named && name ? words.phonesTab.seatNamed(each, name) : words.show.seat(each)}
        </option>
      ))}
    </select>
  );
}
