import { useRef } from "preact/hooks";
import type { FaceNumber, Square } from "../../../../machines/rules/basics.ts";
import { FACES_PER_SQUARE, SQUARES } from "../../../../machines/rules/squares.ts";
import type { BoardView, Light } from "../../../protocol/game-view.ts";
import type { PublicView } from "../../../protocol/views.ts";
import { useBeat } from "../beat.ts";

export const ATTRACT_TURN_MS = 3000;
/** Until the first view arrives, the squares are dark. */
const NO_BOARD: BoardView = SQUARES.map(() => []);

/** What the eighteen squares show. */
export interface Rim {
  readonly board: BoardView;
  readonly unit: string;
  readonly faces: readonly FaceNumber[];
  readonly lit: Square | null;
  /** The light has come to rest. */
  readonly stopped: boolean;
  readonly offer: readonly Square[];
  readonly mood: "attract" | "questions" | "board" | "over";
}

/** A mixed set, since no board has a Whammy among its first faces. */
function restingFaces(turn: number): FaceNumber[] {
  return SQUARES.map((square) => ((Math.floor(square / 2) + turn) % FACES_PER_SQUARE) + 1);
}

function isSpinning(view: PublicView | null): boolean {
  const practice = view?.practice;
  return practice ? practice.kind === "spin" && !practice.stop : view?.game?.step === "spinning";
}

function rimOf(view: PublicView | null, hop: Light | null, faces: readonly FaceNumber[]): Rim {
  const still = { faces, lit: null, stopped: false, offer: [] };
  const at = (light: Light | null): Partial<Rim> => (light ? { lit: light.square, faces: light.faces } : {});
  if (view?.practice?.kind === "spin") {
    const { board, unit, stop } = view.practice;
    return { ...still, board, unit, mood: "board", ...at(stop ?? hop), stopped: stop !== null };
  }
  if (!view?.game)
    return {
      ...still,
      board: view?.showcase?.board ?? NO_BOARD,
      unit: view?.showcase?.unit ?? "",
      mood: "attract",
    };
  const { board, rules, spin, phase, step } = view.game;
  const rim = { ...still, board, unit: rules.unit, mood: phase };
  if (spin) {
    const { scan } = view.room;
    const lit = scan?.kind === "square" && spin.offer.includes(scan.square) ? scan.square : spin.square;
    return { ...rim, faces: spin.faces, lit, stopped: true, offer: spin.offer };
  }
  return step === "spinning" ? { ...rim, ...at(hop) } : rim;
}

/** Between spins the faces stay as the last stop left them. */
export function useRim(view: PublicView | null, light: Light | null): Rim {
  const leftOver = useRef<Light | null>(null);
  const lastFaces = useRef(restingFaces(0));
  if (!isSpinning(view)) leftOver.current = light;
  const attracting = !view?.game && !view?.practice;
  const turn = useBeat(ATTRACT_TURN_MS, attracting);
  const rim = rimOf(
    view,
    light === leftOver.current ? null : light,
    attracting ? restingFaces(turn) : lastFaces.current,
  );
  lastFaces.current = [...rim.faces];
  return rim;
}
