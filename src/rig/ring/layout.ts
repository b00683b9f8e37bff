import { at } from "../../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../../machines/rules/squares.ts";
import type { RingLayout } from "../wiring.ts";
import { BLACK, type Colour } from "./colour.ts";

/** For each square in order, its LEDs' addresses, which count from 0. */
export function squareLeds(ring: RingLayout): number[][] {
  if (ring.squares) return ring.squares.map((leds) => leds.map((led) => led - 1));
  const size = ring.ledsPerSquare ?? Math.floor(ring.leds / SQUARE_COUNT);
  const pitch = ring.ledsPerSquare ?? ring.leds / SQUARE_COUNT;
  const way = ring.direction === "clockwise" ? 1 : -1;
  return Array.from({ length: SQUARE_COUNT }, (_, square) =>
    Array.from({ length: size }, (_, index) => {
      const steps = Math.round(square * pitch) + index;
      return (ring.firstLed - 1 + way * steps + ring.leds) % ring.leds;
    }),
  );
}

/** Every LED's colour, given every square's. LEDs between squares stay dark. */
export function ledColours(ring: RingLayout, squares: readonly Colour[]): Colour[] {
  const leds = Array<Colour>(ring.leds).fill(BLACK);
  squareLeds(ring).forEach((addresses, index) => {
    for (const address of addresses) leds[address] = at(squares, index);
  });
  return leds;
}

/** What to send to a strip that is set up as GRB, so that this ring shows `colour` under its brightness cap. */
export function wireColour(ring: RingLayout, colour: Colour): Colour {
  const sent = (position: number) => {
    const level = at(colour, "RGB".indexOf(ring.colourOrder.charAt(position)));
    return Math.ceil((level * Math.floor((255 * ring.brightness) / 100)) / 255);
  };
  return [sent(1), sent(0), sent(2)];
}
