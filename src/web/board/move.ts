import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../../machines/rules/basics.ts";
import type { GameView } from "../../protocol/game-view.ts";

/** The room reads the move's name, and then the light travels. squares.css has the second time too. */
const NAMING_MS = 700;
const TRAVEL_MS = 600;

export interface Travel {
  readonly from: Square;
  readonly to: Square;
}

interface Move extends Travel {
  readonly window: number;
  /** The game as it stood before the face at the far end took effect. */
  readonly before: GameView;
  readonly travelling: boolean;
}

function moveBetween(last: GameView | null, game: GameView): Move | null {
  const { spin, window } = game;
  if (last?.id !== game.id || game.paused || !spin || spin.square === spin.stopped) return null;
  if (last.step !== "spinning" && last.step !== "moving") return null;
  const unmoved = { ...spin, square: spin.stopped, won: null, offer: [] };
  const before: GameView = { ...game, step: "moving", podiums: last.podiums, deadline: null, spin: unmoved };
  return { from: spin.stopped, to: spin.square, window, before, travelling: last.step === "moving" };
}

/** A move and its result come in one view. This holds the result back until the light has been seen to travel. */
export function useMove(game: GameView | null): {
  game: GameView | null;
  underWay: boolean;
  travel: Travel | null;
  skip(): void;
} {
  const last = useRef(game);
  const underWay = useRef<Move | null>(null);
  const [, redraw] = useState(0);
  const become = useCallback((next: Move | null) => {
    underWay.current = next;
    redraw((count) => count + 1);
  }, []);

  if (game?.window !== underWay.current?.window || game?.paused) {
    underWay.current = game && moveBetween(last.current, game);
  }
  last.current = game;

  const move = underWay.current;
  useEffect(() => {
    if (!move) return;
    const timer = move.travelling
      ? setTimeout(() => become(null), TRAVEL_MS)
      : setTimeout(() => become({ ...move, travelling: true }), NAMING_MS);
    return () => clearTimeout(timer);
  }, [move]);

  return {
    game: move?.before ?? game,
    underWay: move !== null,
    travel: move?.travelling ? move : null,
    skip: useCallback(() => become(null), []),
  };
}
