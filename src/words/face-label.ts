import { at, type FaceNumber, type Square } from "../../machines/rules/basics.ts";
import type { ShownFace } from "../../machines/rules/position.ts";
import type { BoardView } from "../protocol/game-view.ts";
import { amountText } from "./amounts.ts";
import type { ShowWords } from "./catalogues.ts";
import { prizeName } from "./shipped-names.ts";

/** The face that a square shows, given every square's face number. */
export function faceOn(board: BoardView, faces: readonly FaceNumber[], square: Square): ShownFace {
  return at(at(board, square - 1), at(faces, square - 1) - 1);
}

/** A face in one line, such as "$500 + a spin". */
export function faceLabel(words: ShowWords, face: ShownFace, unit: string): string {
  switch (face.kind) {
    case "cash": {
      const amount = amountText(words, face.amount, unit);
      return face.spin ? words.show.withSpin(amount) : amount;
    }
    case "prize":
      return words.show.prizeWorth(prizeName(words, face.name), amountText(words, face.value, unit));
    case "whammy":
      return words.show.whammy;
    case "move":
      return words.show.moves[face.move];
    case "add-a-one":
      return words.show.addAOne;
    case "double":
      return face.spin ? words.show.withSpin(words.show.double) : words.show.double;
    case "cash-or-lose-whammy":
      return words.show.cashOrLoseWhammy(amountText(words, face.amount, unit));
  }
}
