import { MAX_SEATS, type Seat, seatsUpTo } from "../../../machines/rules/basics.ts";
import type { ButtonsView } from "../../protocol/booth.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { scoreLine } from "../../protocol/score-line.ts";
import type { Words } from "../../words/catalogues.ts";

/** What a seat must be told, where nothing else would tell it. */
function wordFor(
  { displays }: Words,
  game: GameView,
  { scan, hold }: ButtonsView,
  seat: Seat,
): string | null {
  if (game.paused) return null;
  if (game.step === "intro" && game.questionCount === 0) return displays.round(game.round);
  if (seat !== game.turn) return null;
  if (hold && game.decision) return game.decision.mayWalkAway ? displays.stop : displays.pass;
  if (scan?.kind === "reward") return scan.reward === "cash" ? displays.cash : displays.loseWhammy;
  return null;
}

/** What each seat's display reads. Like the ring's scene, it is made from what the room may see. */
export function digitsOf(words: Words, game: GameView | null, buttons: ButtonsView): string[] {
  if (game)
    return game.podiums.map((podium) => wordFor(words, game, buttons, podium.seat) ?? scoreLine(podium));
  const { joining } = buttons;
  if (!joining) return [];
  const { press, ready } = words.displays;
  return seatsUpTo(MAX_SEATS).map((seat) => (joining.seats.includes(seat) ? ready : press));
}
