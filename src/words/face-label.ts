import { at, type FaceNumber, type Square } from "../../machines/rules/basics.ts";
import type { ShownFace } from "../../machines/rules/position.ts";
import type { BoardView } from "../protocol/game-view.ts";
import { amountText } from "./amounts.ts";
import { showWords } from "./en.ts";

/** The face that a square shows, given every square's face number. */
export function faceOn(board: BoardView, faces: readonly FaceNumber[], square: Square): ShownFace {
  return at(at(board, square - 1), at(faces, square - 1) - 1);
}

/** A face in one line, such as "$500 + a spin". */
export function faceLabel(face: ShownFace, unit: string): string {
  switch (face.kind) {
    case "cash": {
      const amount = amountText(face.amount, unit);
      return face.spin ? showWords.withSpin(amount) : amount;
    }
    case "prize":
      return showWords.prizeWorth(face.name, amountText(face.value, unit));
    case "whammy":
      return showWords.whammy;
    case "move":
      return showWords.moves[face.move];
    case "add-a-one":
      return showWords.addAOne;
    case "double":
      return face.spin ? showWords.withSpin(showWords.double) : showWords.double;
    case "cash-or-lose-whammy":
      return showWords.cashOrLoseWhammy(amountText(face.amount, unit));
  }
}
