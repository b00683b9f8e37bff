import type { JSX } from "preact";
import { at, type Seat } from "../../../machines/rules/basics.ts";
import { useShowWords } from "./words.ts";

/** A circle, a square, a diamond, a triangle, a cross and a star. The pointed ones leave less room for the number. */
const SHAPES: readonly { path: string; small?: { baseline: number } }[] = [
  { path: "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z" },
  { path: "M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z" },
  {
    path: "M10 .8a2.8 2.8 0 0 1 4 0l9.2 9.2a2.8 2.8 0 0 1 0 4L14 23.2a2.8 2.8 0 0 1-4 0L.8 14a2.8 2.8 0 0 1 0-4z",
  },
  {
    path: "M9.8 1.8a2.5 2.5 0 0 1 4.4 0l9.5 17.5A2.5 2.5 0 0 1 21.5 23h-19a2.5 2.5 0 0 1-2.2-3.7z",
    small: { baseline: 20 },
  },
  { path: "M6.5 0h11v6.5H24v11h-6.5V24h-11v-6.5H0v-11h6.5z", small: { baseline: 17 } },
  { path: "m12 0 4.4 6.7L24 9l-4.8 6.4.2 8.1-7.4-2.7-7.4 2.7.2-8.1L0 9l7.6-2.3z", small: { baseline: 17.8 } },
];

/** A seat's number in its own shape and colour, so that colour is never the only signal. */
export function SeatBadge({ seat }: { readonly seat: Seat }): JSX.Element {
  const words = useShowWords();
  const { path, small } = at(SHAPES, seat - 1);
  return (
    <svg
      class="seat-badge"
      data-seat={seat}
      viewBox="0 0 24 24"
      role="img"
      aria-label={words.show.seat(seat)}
    >
      <path d={path} />
      <text x="12" y={small?.baseline ?? 18} data-small={small && ""}>
        {seat}
      </text>
    </svg>
  );
}
