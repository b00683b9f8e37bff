import type { JSX } from "preact";
import { SEATS, type Seat } from "../../../../machines/rules/basics.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import { useConsoleWords } from "../../shared/words.ts";

/** The second click of a double click would land on whatever has moved up into that place. */
export function firstClickOnly(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

interface SeatSelectProps {
  readonly game: GameView | null;
  readonly seat: Seat;
  readonly label: string;
  /** Offers the players' names beside the numbers. */
  readonly named?: boolean;
  readonly choose: (seat: Seat) => void;
}

export function SeatSelect({ game, seat, label, named, choose }: SeatSelectProps): JSX.Element {
  const words = useConsoleWords();
  return (
    <select aria-label={label} value={seat} onChange={(event) => choose(Number(event.currentTarget.value))}>
      {SEATS.map((each) => {
        const podium = game?.podiums[each - 1];
        return (
          <option key={each} value={each} disabled={Boolean(podium?.computer)}>
            {named && podium ? words.phonesTab.seatNamed(each, podium.name) : words.show.seat(each)}
          </option>
        );
      })}
    </select>
  );
}
