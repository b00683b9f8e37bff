import { colord } from "colord";
import { PALETTES, type Palette, samePalette } from "../../protocol/palettes.ts";
import { BLACK, type Colour } from "./colour.ts";

/** A screen's levels follow the eye, and an LED's are linear. */
const GAMMA = 2.2;

/** A show's palette, for LEDs. */
export interface Tint {
  readonly accent: Colour;
  readonly squares: readonly Colour[];
}

/** The same hue at full strength, since a dark colour on an LED is only a dim one. */
function onLeds(colour: string): Colour {
  const { r, g, b } = colord(colour).toRgb();
  const most = Math.max(r, g, b);
  const level = (own: number): number => Math.round(255 * (own / most) ** GAMMA);
  return most === 0 ? BLACK : [level(r), level(g), level(b)];
}

/** The usual palette leaves the ring its own colours. */
export function tintOf(palette: Palette): Tint | undefined {
  if (samePalette(palette, PALETTES.marquee)) return undefined;
  return { accent: onLeds(palette.accent), squares: palette.squares.map(onLeds) };
}
