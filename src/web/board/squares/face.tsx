import type { JSX } from "preact";
import type { Square } from "../../../../machines/rules/basics.ts";
import type { ShownFace } from "../../../../machines/rules/position.ts";
import type { Move } from "../../../../machines/rules/ruleset.ts";
import { moveTargets } from "../../../../machines/rules/squares.ts";
import { prizePicture } from "../../../protocol/plain-look.ts";
import { shortAmountText } from "../../../words/amounts.ts";
import { prizeName } from "../../../words/shipped-names.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { useLook } from "../../shared/look.ts";
import { OwnPicture } from "../../shared/picture.tsx";
import { useBoardWords } from "../../shared/words.ts";
import { Arrow, Gift } from "../icons.tsx";
import { Whammy } from "../whammy/figure.tsx";
import { bearing } from "./grid.ts";

export interface FaceProps {
  readonly face: ShownFace;
  readonly unit: string;
  readonly square: Square;
  /** The colour of a cash face, from 0 to 5. */
  readonly hue: number;
}

function Arrows({ move, square }: { readonly move: Move; readonly square: Square }): JSX.Element {
  const bearings = moveTargets(move, square).map((target) => bearing(square, target));
  const twice = move === "back-two" || move === "advance-two";
  const across = (degrees: number): number => Math.cos((degrees * Math.PI) / 180);
  return (
    <div class="bb-face-icons">
      {(twice ? [...bearings, ...bearings] : bearings)
        .toSorted((a, b) => across(a) - across(b))
        .map((degrees) => (
          <Arrow degrees={degrees} />
        ))}
    </div>
  );
}

function Print({ face, unit, square }: FaceProps): JSX.Element {
  const words = useBoardWords();
  const look = useLook();
  const figure = (text: string): JSX.Element => <FitText class="bb-face-figure" text={text} oneLine />;
  const name = (text: string): JSX.Element => <FitText class="bb-face-name" text={text} />;
  const ribbon = (text: string): JSX.Element => (
    <div class="bb-face-ribbon">
      <FitText text={text} oneLine />
    </div>
  );
  switch (face.kind) {
    case "cash":
      return (
        <>
          {figure(shortAmountText(words, face.amount, unit))}
          {face.spin && ribbon(words.board.plusSpin)}
        </>
      );
    case "prize": {
      const picture = prizePicture(look, face.name);
      return (
        <>
          {picture ? (
            <OwnPicture id={picture} class="bb-prize-picture" />
          ) : (
            <div class="bb-face-icons">
              <Gift />
            </div>
          )}
          {name(prizeName(words, face.name))}
        </>
      );
    }
    case "whammy":
      return <Whammy pose="cheer" />;
    case "move":
      return (
        <>
          {face.move !== "big-bucks" && <Arrows move={face.move} square={square} />}
          {name(words.show.moves[face.move])}
        </>
      );
    case "add-a-one":
      return name(words.show.addAOne);
    case "double":
      return (
        <>
          {name(words.show.double)}
          {face.spin && ribbon(words.board.plusSpin)}
        </>
      );
    case "cash-or-lose-whammy":
      return (
        <>
          {figure(shortAmountText(words, face.amount, unit))}
          {ribbon(words.board.orLoseWhammy)}
        </>
      );
  }
}

export function Face(props: FaceProps): JSX.Element {
  const { face, hue } = props;
  const look = face.kind === "move" && face.move === "big-bucks" ? face.move : face.kind;
  return (
    <div class="bb-face" data-look={look} data-hue={hue}>
      <Print {...props} />
    </div>
  );
}
