import { at, MAX_SEATS, seatsUpTo } from "../../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../../machines/rules/squares.ts";
import { BLACK, type Colour, dimmed } from "../../rig/ring/colour.ts";
import { CALM_SHARE, LIGHT, type Picture, picture, seatColour } from "../../rig/ring/scenes.ts";

const PRIMARY_MS = 800;
const SQUARE_MS = 200;
const PRIMARIES: readonly Colour[] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
export const TEST_MS = PRIMARIES.length * PRIMARY_MS + SQUARE_COUNT * SQUARE_MS;

export interface Lights {
  readonly squares: readonly Colour[];
  readonly seats: readonly Colour[];
}

/** A seat has its colour while its podium's lamp is lit. */
export function lightsOf({ squares, lamps }: Picture, calm: boolean): Lights {
  const seats = lamps.map((lit, index) =>
    lit ? dimmed(seatColour(index + 1), calm ? CALM_SHARE : 1) : BLACK,
  );
  return { squares, seats };
}

/** Red, green and blue prove the colour order. Then each square and each seat lights in turn, to prove theirs. */
export function testLights(ageMs: number, calm: boolean): Lights {
  const shown = (colour: Colour): Colour => dimmed(colour, calm ? CALM_SHARE : 1);
  const walkedMs = ageMs - PRIMARIES.length * PRIMARY_MS;
  if (walkedMs < 0) {
    const colour = shown(at(PRIMARIES, Math.floor(ageMs / PRIMARY_MS)));
    return { squares: picture(() => colour).squares, seats: seatsUpTo(MAX_SEATS).map(() => colour) };
  }
  const lit = Math.floor(walkedMs / SQUARE_MS) + 1;
  const seat = Math.ceil((lit * MAX_SEATS) / SQUARE_COUNT);
  return lightsOf(
    picture((square) => (square === lit ? shown(LIGHT) : BLACK), [seat]),
    calm,
  );
}

/** The levels from an output's first channel on. */
export function levelsOf({ squares, seats }: Lights, ledsPerSquare: number): number[] {
  return [...squares.flatMap((colour) => Array<Colour>(ledsPerSquare).fill(colour)), ...seats].flat();
}
