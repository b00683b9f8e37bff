import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { at, type Square } from "../../../../machines/rules/basics.ts";
import { cellOf, SQUARES } from "../../../../machines/rules/squares.ts";
import { useBoardWords } from "../../shared/words.ts";
import { useBeat } from "../beat.ts";
import type { Travel } from "../move.ts";
import { afterglow } from "./afterglow.ts";
import { Face } from "./face.tsx";
import { ATTRACT_TURN_MS, type Rim } from "./rim.ts";

interface SquaresProps extends Rim {
  readonly travel: Travel | null;
  /** Between games and after one, two lights walk round the rim. Each square flashes once in three seconds. */
  readonly chasing: boolean;
}

const CHASE_APART = 9;

function useAfterglow(wanted: Square | null): ReadonlySet<Square> {
  const glow = useMemo(afterglow, []);
  const [, redraw] = useState(0);
  const { lit, againAt } = glow(wanted, performance.now());
  useEffect(() => {
    if (againAt === null) return;
    const timer = setTimeout(() => redraw((count) => count + 1), Math.ceil(againAt - performance.now()));
    return () => clearTimeout(timer);
  });
  return lit;
}

/** Odd and even squares have three colours each, so that neighbours never match. */
function hueOf(index: number, face: number): number {
  return (index % 2) * 3 + ((Math.floor(index / 2) + face) % 3);
}

function place(square: Square, prefix = ""): Record<string, number> {
  const { column, row } = cellOf(square);
  return { [`--${prefix}column`]: column, [`--${prefix}row`]: row };
}

export function Squares({
  board,
  unit,
  faces,
  lit,
  stopped,
  offer,
  travel,
  chasing,
}: SquaresProps): JSX.Element {
  const words = useBoardWords();
  const glowing = useAfterglow(lit);
  const step = useBeat(ATTRACT_TURN_MS / CHASE_APART, chasing);
  // All 54 faces are drawn and fitted once, so that a hop or a change of faces costs no layout.
  const printed = useMemo(
    () =>
      board.map((three, index) =>
        three.map((face, number) => (
          <Face face={face} unit={unit} square={index + 1} hue={hueOf(index, number)} />
        )),
      ),
    [JSON.stringify(board), unit],
  );
  return (
    <section class="bb-squares" aria-label={words.board.squares}>
      {SQUARES.map((square) => (
        <div
          key={square}
          class="bb-square"
          style={place(square)}
          data-square={square}
          data-face={at(faces, square - 1)}
          data-lit={(stopped ? square === lit : glowing.has(square)) || undefined}
          data-stopped={(stopped && square === lit) || undefined}
          data-chase={chasing ? (step + SQUARES.length - square) % CHASE_APART : undefined}
          data-offered={offer.includes(square) || undefined}
        >
          <div class="bb-bulbs" />
          <div class="bb-bulbs bb-bulbs-on" />
          <div class="bb-window">{at(printed, square - 1)}</div>
          {offer.includes(square) && <div class="bb-square-number">{square}</div>}
        </div>
      ))}
      {travel && <div class="bb-traveller" style={{ ...place(travel.to), ...place(travel.from, "from-") }} />}
    </section>
  );
}
