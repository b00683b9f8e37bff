/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number];

export const BLACK: Colour = [0, 0, 0];

/** An LED's light is linear in its level and the eye is not, so `share` is squared. */
export function dimmed([red, green, blue]: Colour, share: number): Colour {
  const level = (full: number) => Math.round(full * share ** 2);
  return [level(red), level(green), level(blue)];
}

export function sameColour(a: Colour, b: Colour): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** As 0xRRGGBB. */
export function packed([red, green, blue]: Colour): number {
  return (red << 16) | (green << 8) | blue;
}
