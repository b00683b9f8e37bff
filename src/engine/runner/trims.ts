import { at } from "../../../machines/rules/basics.ts";
import { spinsOf } from "../../../machines/rules/turn.ts";
import type { TrimView } from "../../protocol/game-view.ts";
import type { History, Moment } from "./history.ts";

export function isTrim(moment: Moment | undefined): boolean {
  return moment?.plays.some((play) => play.kind === "trim") ?? false;
}

/** What the game lost on the way to one of its moments, by default the latest. Null unless a trim took something. */
export function trimmedAt({ past }: History, index = past.length - 1): TrimView | null {
  if (!isTrim(past[index])) return null;
  const [before, after] = [at(past, index - 1).position, at(past, index).position];
  const questions = before.quota.reduce((sum, count, round) => sum + count - at(after.quota, round), 0);
  const spins = before.players.map((player, place) => spinsOf(player) - spinsOf(at(after.players, place)));
  return questions > 0 || spins.some(Boolean) ? { questions, spins } : null;
}
