/**
 * A search counts money in ticks, so many to a point of score. They are whole numbers, which the engine is quickest
 * with, and the few left over from a whole point keep a rounded score above or below another.
 */
export const TICKS = 32;

export function pointsOf(ticks: number): number {
  return Math.floor((ticks + TICKS / 2) / TICKS);
}

/** How many times a grain goes into an amount that is taken to the nearest point. */
export function wholeGrains(ticks: number, grain: number): number {
  return Math.floor((ticks + TICKS / 2) / grain);
}

export function pointsOver(ticks: number, grains: number, grain: number): number {
  return pointsOf(ticks - grains * grain);
}
