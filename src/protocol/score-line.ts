import type { Player } from "../../machines/rules/position.ts";

export const DIGITS_PER_DISPLAY = 8;
const MOST_SPINS = 99;

/** A score that is too long keeps its first digits: 1234567 in five places is 123E4. */
function shortened(score: number, places: number): string {
  const digits = String(score);
  if (digits.length <= places) return digits;
  const kept = places - (digits.length - places + 2 > 9 ? 3 : 2);
  return `${digits.slice(0, kept)}E${digits.length - kept}`;
}

/** A seat's display: the score, the spins and the Whammies, parted by points, as in ` 2500. 3.1`. */
export function scoreLine(player: Pick<Player, "score" | "earned" | "passed" | "whammies">): string {
  const spins = String(Math.min(MOST_SPINS, player.earned + player.passed));
  const score = shortened(player.score, DIGITS_PER_DISPLAY - 1 - spins.length).padStart(5);
  return `${score}.${spins.padStart(DIGITS_PER_DISPLAY - 1 - score.length)}.${Math.min(9, player.whammies)}`;
}
