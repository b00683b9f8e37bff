import { at, present, type Seat, type Square } from "../../machines/rules/basics.ts";
import type { ShownFace } from "../../machines/rules/position.ts";
import type { BuzzView, GameView } from "../protocol/game-view.ts";
import { amountText } from "./amounts.ts";
import type { ConsoleWords, ShowWords } from "./catalogues.ts";
import { faceLabel, faceOn } from "./face-label.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Users' text inside one of our sentences. Without the isolate, Arabic drags the words beside it along. */
export function quoted(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function nameOf(words: ShowWords, game: GameView | null, seat: Seat): string {
  return game ? quoted(at(game.podiums, seat - 1).name) : words.show.seat(seat);
}

export function scoreOf(words: ShowWords, game: GameView, seat: Seat): string {
  return amountText(words, at(game.podiums, seat - 1).score, game.rules.unit);
}

/** What a square showed when the spin stopped. */
export function labelOn(words: ShowWords, game: GameView, square: Square): string {
  return faceLabel(words, faceOn(game.board, present(game.spin).faces, square), game.rules.unit);
}

/** What a face gave, once any choice that it offered was made. */
export function winningsLabel(words: ShowWords, won: ShownFace, unit: string): string {
  return won.kind === "cash-or-lose-whammy"
    ? amountText(words, won.amount, unit)
    : faceLabel(words, won, unit);
}

/** How close a buzz was, if a second player pressed too. */
export function marginOf(words: ConsoleWords, game: GameView | null, buzz: BuzzView | null): string | null {
  if (!buzz?.seat) return null;
  const { runnerUp } = buzz;
  const first = nameOf(words, game, buzz.seat);
  if (buzz.tie) return words.script.tie(first, runnerUp && nameOf(words, game, runnerUp.seat));
  return (
    runnerUp &&
    words.script.beat(first, nameOf(words, game, runnerUp.seat), words.script.margin(runnerUp.marginUs))
  );
}
