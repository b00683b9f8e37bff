import { at, type Square } from "../../../machines/rules/basics.ts";
import type { Face, Ruleset } from "../../../machines/rules/ruleset.ts";
import { SQUARES } from "../../../machines/rules/squares.ts";
import { faceText } from "../../formats/rulesets/face-text.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";

/** Add-A-One and Double turn into a prize once they are hit. */
const CHANGING = ["prize", "add-a-one", "double"] as const;
export type PrintedFace = Exclude<Face, { kind: (typeof CHANGING)[number] }>;
const staysPut = (face: Face): face is PrintedFace => !CHANGING.some((kind) => kind === face.kind);

/** The one thing that each square shows when it is not red. It throws for a board that paper would misstate. */
export function printedSquares({ printedFace: words }: Words, { title, rounds }: Ruleset): PrintedFace[] {
  const refusal = (why: string): UserError => new UserError(words.cannotPrint(title, why));
  function thingOn(square: Square, round: number): PrintedFace[] {
    const things = at(at(rounds, round - 1).squares, square - 1).filter(({ kind }) => kind !== "whammy");
    const changing = things.find((face) => !staysPut(face));
    if (changing) throw refusal(words.prize(round, square, faceText(changing)));
    const [first, second] = new Set(things.map(faceText));
    if (first && second) throw refusal(words.twoThings(round, square, first, second));
    return things.filter(staysPut).slice(0, 1);
  }
  return SQUARES.map((square) => {
    const [first = { kind: "whammy" }, second = first] = [...thingOn(square, 1), ...thingOn(square, 2)];
    if (faceText(first) === faceText(second)) return first;
    throw refusal(words.twoBoards(square, faceText(first), faceText(second)));
  });
}
