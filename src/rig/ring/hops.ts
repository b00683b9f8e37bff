import { at, type Square } from "../../../machines/rules/basics.ts";
import { SQUARES } from "../../../machines/rules/squares.ts";
import type { SpinFaces, SpinWindow } from "../rig.ts";
import { BLACK, type Colour, dimmed } from "./colour.ts";
import { CALM_SHARE, LIGHT, type Picture, picture, RED } from "./scenes.ts";

/** A square that has been lit so often in a second keeps a glow, since one more flash would be too many. */
const MOST_FLASHES = 3;
const TINTED_LIGHT: Colour = [255, 70, 50];

/** The light is the brightest of them, on a Whammy too, at any brightness cap. */
const COLOURS = {
  light: LIGHT,
  whammyLight: TINTED_LIGHT,
  whammy: dimmed(RED, 0.45),
  glow: dimmed(LIGHT, 0.55),
  whammyGlow: dimmed(TINTED_LIGHT, 0.65),
};
export type HopColours = Readonly<Record<keyof typeof COLOURS, Colour>>;

export function hopColours(calm: boolean, adapt: (colour: Colour) => Colour = (same) => same): HopColours {
  const shown = ([name, colour]: [string, Colour]) => [
    name,
    adapt(calm ? dimmed(colour, CALM_SHARE) : colour),
  ];
  return Object.fromEntries(Object.entries(COLOURS).map(shown));
}

export function squareAt({ schedule }: SpinWindow, hop: number): Square {
  return at(schedule, hop % schedule.length);
}

/** One hop of a spin, as the firmware paints it too. With no `faces` there is only the light. */
export function hopPicture(window: SpinWindow, faces: SpinFaces | null, hop: number, calm: boolean): Picture {
  const colours = hopColours(calm);
  const hopsPerSet = faces?.hopsPerSet ?? 1;
  const whammies = faces?.whammies[Math.floor((hop % window.schedule.length) / hopsPerSet)] ?? [];
  // The glow goes by past hops alone, so it tells a player nothing of the next.
  const past = Array.from({ length: Math.min(hop, hopsPerSet - 1) }, (_, back) =>
    squareAt(window, hop - 1 - back),
  );
  const glowing = SQUARES.filter((square) => past.filter((lit) => lit === square).length >= MOST_FLASHES);
  return picture(
    (square) => {
      const whammy = whammies.includes(square);
      if (square === squareAt(window, hop)) return whammy ? colours.whammyLight : colours.light;
      if (glowing.includes(square)) return whammy ? colours.whammyGlow : colours.glow;
      return whammy ? colours.whammy : BLACK;
    },
    [window.seat],
  );
}
