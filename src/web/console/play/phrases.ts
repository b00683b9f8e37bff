import { at, type Seat } from "../../../../machines/rules/basics.ts";
import type { ShownFace } from "../../../../machines/rules/position.ts";
import type { BuzzView, GameView } from "../../../protocol/game-view.ts";
import { amountText, cueWords, faceLabel, showWords } from "../../../words/en.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Users' text inside one of our sentences. Without the isolate, Arabic drags the words beside it along. */
export function quoted(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function nameOf(game: GameView | null, seat: Seat): string {
  return game ? quoted(at(game.podiums, seat - 1).name) : showWords.seat(seat);
}

export function scoreOf(game: GameView, seat: Seat): string {
  return amountText(at(game.podiums, seat - 1).score, game.rules.unit);
}

/** What a face gave, once any choice that it offered was made. */
export function winningsLabel(won: ShownFace, unit: string): string {
  return won.kind === "cash-or-lose-whammy" ? amountText(won.amount, unit) : faceLabel(won, unit);
}

/** How close a buzz was, if a second player pressed too. */
export function marginOf(game: GameView | null, buzz: BuzzView | null): string | null {
  if (!buzz?.seat) return null;
  const { runnerUp } = buzz;
  const first = nameOf(game, buzz.seat);
  if (buzz.tie) return cueWords.tie(first, runnerUp && nameOf(game, runnerUp.seat));
  return runnerUp && cueWords.beat(first, nameOf(game, runnerUp.seat), cueWords.margin(runnerUp.marginUs));
}
