import type { JSX } from "preact";
import type { BuzzView, GameView, PracticeView } from "../../../protocol/game-view.ts";
import { boardWords, faceLabel } from "../../../words/en.ts";
import { faceOn } from "../../../words/face-label.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { Card, Line, Nameplate, nameOf } from "./card.tsx";
import { closeCall } from "./question.tsx";

function Buzz({ ruling, game }: { ruling: BuzzView | null; game: GameView | null }): JSX.Element {
  if (!ruling?.seat)
    return <Line size="shout" text={ruling ? boardWords.noBuzz : boardWords.tryYourBuzzer} />;
  const close = closeCall(ruling, game);
  return (
    <>
      <Nameplate seat={ruling.seat} name={nameOf(game, ruling.seat)} />
      <Line size="shout" text={boardWords.firstToBuzz} />
      {close && <Line size="note" text={close} />}
    </>
  );
}

export function Practice({ practice, game }: { practice: PracticeView; game: GameView | null }): JSX.Element {
  const stop = practice.kind === "spin" ? practice.stop : null;
  return (
    <Card name="practice">
      <div class="bb-pass">
        <FitText text={boardWords.practice} />
      </div>
      {practice.kind === "buzz" ? (
        <Buzz ruling={practice.ruling} game={game} />
      ) : (
        <>
          <Nameplate seat={practice.seat} name={nameOf(game, practice.seat)} />
          <Line
            size="shout"
            text={
              stop
                ? faceLabel(faceOn(practice.board, stop.faces, stop.square), practice.unit)
                : boardWords.stopTheLight
            }
          />
        </>
      )}
    </Card>
  );
}
