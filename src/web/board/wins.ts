import { at } from "../../../machines/rules/basics.ts";
import type { GameView } from "../../protocol/game-view.ts";

/** Times the board's mean cash face. */
const BIG_WIN_FACTOR = 2.5;

/** Measured against the board in play, so that it suits any round and any unit. */
export function isBigWin({ spin, podiums, board }: GameView): boolean {
  if (!spin) return false;
  const gain = at(podiums, spin.seat - 1).score - spin.scoreBefore;
  const amounts = board.flat().flatMap((face) => (face.kind === "cash" ? [face.amount] : []));
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return gain > 0 && gain * amounts.length >= total * BIG_WIN_FACTOR;
}
