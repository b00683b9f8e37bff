import type { JSX } from "preact";
import type { Seat } from "../../../machines/rules/basics.ts";
import { useShowWords } from "./words.ts";

/** A circle, a square and a diamond. */
const SHAPES = [
  "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z",
  "M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z",
  "M10 .8a2.8 2.8 0 0 1 4 0l9.2 9.2a2.8 2.8 0 0 1 0 4L14 23.2a2.8 2.8 0 0 1-4 0L.8 14a2.8 2.8 0 0 1 0-4z",
];

/** A seat's number in its own shape and colour, so that colour is never the only signal. */
export function SeatBadge({ seat }: { readonly seat: Seat }): JSX.Element {
  const words = useShowWords();
  return (
    <svg
      class="seat-badge"
      data-seat={seat}
      viewBox="0 0 24 24"
      role="img"
      aria-label={words.show.seat(seat)}
    >
      <path d={SHAPES[(seat - 1) % SHAPES.length]} />
      <text x="12" y="18">
        {seat}
      </text>
    </svg>
  );
}
