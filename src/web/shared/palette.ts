import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import { at } from "../../../machines/rules/basics.ts";
import { MAX_SQUARE_COLOURS, type Palette } from "../../protocol/palettes.ts";

extend([a11y]);

const PAPER = colord("#fffaf0");
const INK = colord("#150c35");
/** WCAG's contrast ratios: the enhanced one, the least for small text, and the least for large text, with a little for rounding. */
const [AMPLE, SMALL_TEXT, LARGE_TEXT] = [7, 4.6, 3.1];
/** How much of a background picture is hidden behind text. */
const SCRIM = 0.8;

/** Points of lightness from the background, on a dark palette and on a light one. */
const STEPS = { deep: [8, -4], panel: [17, 6], raised: [28, -10], glow: [35, 8], edge: [36, -22] } as const;

/** Rounded as CSS will have it, so that a contrast that is measured here holds there. */
const rounded = (colour: Colord): Colord => colord(colour.toHex());

function withLightness(colour: Colord, lightness: (now: number) => number): Colord {
  const { h, s, l } = colour.toHsl();
  // HSL comes in whole numbers, which would shift a brand's colour that needs no change.
  return lightness(l) === l ? colour : rounded(colord({ h, s, l: lightness(l) }));
}

/** `colour` in its own hue, made lighter (`way` 1) or darker (-1) by no more than it takes to stand out from all. */
function apart(colour: Colord, way: number, ratio: number, ...others: Colord[]): Colord {
  let moved = colour;
  for (let step = 1; step <= 100 && others.some((other) => moved.contrast(other) < ratio); step++)
    moved = withLightness(colour, (now) => now + way * step);
  return moved;
}

/** A gradient in `colour`, and the text that reads on both of its ends. */
function tile(colour: Colord): { top: Colord; bottom: Colord; text: Colord } {
  const [text, way] = colour.contrast(PAPER) >= LARGE_TEXT ? [PAPER, -1] : [INK, 1];
  const vivid = colour.saturate(colour.toHsl().s / 500);
  const end = (step: number): Colord =>
    apart(
      withLightness(vivid, (now) => now + step),
      way,
      LARGE_TEXT,
      text,
    );
  return { top: end(8), bottom: end(-14), text };
}

/** A picture's blackest and whitest parts, as they show through the scrim. */
function throughScrim(night: Colord): Colord[] {
  const { r, g, b } = night.toRgb();
  return [0, 255].map((level) => {
    const mixed = (own: number): number => own * SCRIM + level * (1 - SCRIM);
    return rounded(colord({ r: mixed(r), g: mixed(g), b: mixed(b) }));
  });
}

/** The theme's colours for a palette, as CSS properties. Each keeps its hue, and gives way in lightness until text reads. */
export function paletteStyle(palette: Palette, pictured: boolean): Record<string, string> {
  const [background, accent] = [colord(palette.background), colord(palette.accent)];
  const square = (slot: number): Colord =>
    colord(at(palette.squares, Math.floor((slot * palette.squares.length) / MAX_SQUARE_COLOURS)));
  const light = background.contrast(INK) > background.contrast(PAPER);
  const [text, toText] = light ? [INK, -1] : [PAPER, 1];
  const base = withLightness(background, (now) => (light ? Math.max(now, 84) : Math.min(now, 18)));
  const night = apart(base, -toText, pictured ? 2 * AMPLE : AMPLE, text);
  const grounds = [night, ...(pictured ? throughScrim(night) : [])];
  const gold = apart(apart(accent, toText, LARGE_TEXT + 1, night), toText, LARGE_TEXT, ...grounds);
  const ground = (colour: Colord): Colord =>
    apart(apart(colour, -toText, AMPLE, text), -toText, LARGE_TEXT, gold);
  const stepped = (name: keyof typeof STEPS): Colord =>
    withLightness(night, (now) => now + at(STEPS[name], Number(light)));
  const surfaces = {
    deep: ground(stepped("deep")),
    panel: ground(stepped("panel")),
    raised: ground(stepped("raised")),
    glow: ground(stepped("glow")),
    party: ground(square(1)),
    "party-rim": ground(withLightness(square(1), () => (light ? 92 : 11))),
  };
  const tinted = withLightness(night, () => (light ? 36 : 84));
  const onFill = accent.contrast(INK) > accent.contrast(PAPER) ? INK : PAPER;
  const colours = {
    backdrop: background,
    night,
    ...surfaces,
    scrim: night.alpha(SCRIM),
    edge: apart(stepped("edge"), -toText, SMALL_TEXT, text),
    // The bulbs need a dark frame to shine on.
    frame: apart(light ? tinted : withLightness(background, (now) => Math.max(now, 26)), -1, AMPLE, PAPER),
    text,
    dim: apart(tinted, toText, SMALL_TEXT, ...grounds, ...Object.values(surfaces)),
    gold,
    "gold-side": withLightness(gold.rotate(-12), (now) => now * 0.6),
    shade: light ? INK.alpha(0.12) : night.alpha(0.7),
    rays: text.alpha(0.05),
    fill: apart(accent, onFill === INK ? 1 : -1, SMALL_TEXT, onFill),
    "on-fill": onFill,
    ...Object.fromEntries(
      Array.from({ length: MAX_SQUARE_COLOURS }, (_, slot) =>
        Object.entries(tile(square(slot))).map(([part, colour]) => [`${part}-${slot}`, colour]),
      ).flat(),
    ),
  };
  return Object.fromEntries(
    Object.entries<Colord>(colours).map(([name, colour]) => [`--${name}`, colour.toHex()]),
  );
}
