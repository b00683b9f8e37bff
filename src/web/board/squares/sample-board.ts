import type { ShownFace } from "../../../../machines/rules/position.ts";
import { SQUARES } from "../../../../machines/rules/squares.ts";
import type { BoardView } from "../../../protocol/game-view.ts";

const AMOUNTS = [500, 1000, 750, 2500, 300, 1500, 5000, 400, 2000, 600, 1250];

function sampleFace(square: number, face: number): ShownFace {
  const turn = (square + face * 2) % 6;
  if (turn === 0) return { kind: "whammy" };
  if (square === 12) return { kind: "move", move: "big-bucks" };
  if (square === 5 && face < 2) return { kind: "double", spin: false };
  if (square === 9) return { kind: "move", move: "move-one" };
  if (square === 1 && face > 0) return { kind: "move", move: "pick-corner" };
  return { kind: "cash", amount: AMOUNTS[(square + face * 4) % AMOUNTS.length] ?? 0, spin: turn === 4 };
}

/** What the squares show when there is no game, and so no ruleset. */
export const SAMPLE_BOARD: BoardView = SQUARES.map((square) =>
  [0, 1, 2].map((face) => sampleFace(square, face)),
);
