import { at } from "../../../../machines/rules/basics.ts";
import type { GameView } from "../../../protocol/game-view.ts";

export const THEFTS = ["vacuum", "magnet", "weight", "saucer", "hat", "balloons", "rocket"] as const;

/** The last is kept for a player's fourth Whammy. */
export type SkitName = (typeof THEFTS)[number] | "unplug";

/** A game goes through them in turn, from a start of its own, so every screen shows the same one. */
export function theftOf({ id, podiums }: GameView): SkitName {
  const start = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const whammies = podiums.reduce((sum, podium) => sum + podium.whammies, 0);
  return at(THEFTS, (start + whammies) % THEFTS.length);
}
