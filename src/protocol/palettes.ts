/** Each colour is written as #rrggbb. Text colours are not chosen: pages work them out. */
export interface Palette {
  readonly background: string;
  /** Headings, scores and the buttons to press. */
  readonly accent: string;
  /** The cash squares take these in turn. */
  readonly squares: readonly string[];
}

export const MAX_SQUARE_COLOURS = 6;

/** The first is the usual one. */
export const PALETTES = {
  marquee: {
    background: "#0b0724",
    accent: "#ffd23c",
    squares: ["#2160e8", "#d4258a", "#058f9c", "#d95f0c", "#7d38e3", "#d02a36"],
  },
  gala: {
    background: "#03130f",
    accent: "#f2cf7e",
    squares: ["#0b7a55", "#8f1636", "#14607a", "#9a6a12", "#552a7a", "#a3401c"],
  },
  daylight: {
    background: "#e3f0fb",
    accent: "#d61f5c",
    squares: ["#1668e3", "#ffc933", "#0b9470", "#ff8f3d", "#7a4be0", "#e8366f"],
  },
} satisfies Record<string, Palette>;

export function samePalette(one: Palette, other: Palette): boolean {
  const colours = ({ background, accent, squares }: Palette): string => [background, accent, squares].join();
  return colours(one) === colours(other);
}
