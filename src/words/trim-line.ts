import type { TrimView } from "../protocol/game-view.ts";
import type { BoardWords } from "./catalogues.ts";

/** Tells the room why the game has just become shorter. */
export function trimLine({ show }: Pick<BoardWords, "show">, { questions, spins }: TrimView): string {
  const lost = spins.reduce((sum, count) => sum + count, 0);
  return lost > 0 ? show.spinsCut(lost) : show.questionsCut(questions);
}
