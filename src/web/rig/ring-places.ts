const LARGEST_LED_PERCENT = 11;
/** More are too small to number each, or to click. */
export const MOST_LEDS_TO_NUMBER = 36;

/** Where an LED goes in a square box, clockwise from the top, and how large it may be. */
export function ringPlace(position: number, count: number, radiusPercent: number): Record<string, string> {
  const angle = (2 * Math.PI * position) / count;
  const room = (2 * Math.PI * radiusPercent) / count;
  return {
    left: `${50 + radiusPercent * Math.sin(angle)}%`,
    top: `${50 - radiusPercent * Math.cos(angle)}%`,
    "--size": `${Math.min(LARGEST_LED_PERCENT, room * 0.86)}cqw`,
  };
}
