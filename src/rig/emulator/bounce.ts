import type { Random } from "../../../machines/rules/basics.ts";
import type { Pin } from "../wire/pins.ts";
import type { EmulatedBoard } from "./board.ts";

const MOST_BOUNCES = 6;
const SHORTEST_TOUCH_US = 10;
const LONGEST_TOUCH_US = 400;

/**
 * Throws a switch at `atUs` as a real contact does: it springs back one to six times, for under 5 ms in all.
 * Returns the time of its last edge.
 */
export function throwWithBounce(
  board: EmulatedBoard,
  { pin, closed, atUs }: { readonly pin: Pin; readonly closed: boolean; readonly atUs: number },
  random: Random,
): number {
  const edges = 2 * (1 + random(MOST_BOUNCES)) + 1;
  let edgeUs = atUs;
  for (let edge = 0; edge < edges; edge++) {
    if (edge > 0) edgeUs += SHORTEST_TOUCH_US + random(LONGEST_TOUCH_US - SHORTEST_TOUCH_US);
    board.at(edgeUs, () => board.setSwitch(pin, closed === (edge % 2 === 0)));
  }
  return edgeUs;
}
