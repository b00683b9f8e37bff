import type { Position } from "../../machines/rules/position.ts";
import type { Cancel } from "../system/clock.ts";
import type { LiveGame, ShowPort } from "./port.ts";

/** Calls `file` for a real game as it begins or is found, as it ends, and again if its end is corrected or undone. */
export function watchResults(port: ShowPort, file: (game: LiveGame, over: boolean) => void): Cancel {
  let filed: { readonly id: string; readonly end: Position | null } | null = null;
  function follow(): void {
    const game = port.game();
    if (!game || game.header.rehearsal) return;
    const end = game.position.step === "over" ? game.position : null;
    if (filed?.id === game.header.id && filed.end === end) return;
    filed = { id: game.header.id, end };
    file(game, end !== null);
  }
  follow();
  return port.onChange(follow);
}
