import type { JSX } from "preact";
import type { BuzzView, GameView, PracticeView } from "../../../protocol/game-view.ts";
import { faceLabel, faceOn } from "../../../words/face-label.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { useBoardWords } from "../../shared/words.ts";
import { Card, Line, Nameplate, nameOf } from "./card.tsx";
import { closeCall } from "./question.tsx";

function Buzz({ ruling, game }: { ruling: BuzzView | null; game: GameView | null }): JSX.Element {
  const words = useBoardWords();
  if (!ruling?.seat)
    return <Line size="shout" text={ruling ? words.board.noBuzz : words.board.tryYourBuzzer} />;
  const close = closeCall(words, ruling, game);
  return (
    <>
      <Nameplate seat={ruling.seat} name={nameOf(words, game, ruling.seat)} />
      <Line size="shout" text={words.board.firstToBuzz} />
      {close && <Line size="note" text={close} />}
    </>
  );
}

export function Practice({ practice, game }: { practice: PracticeView; game: GameView | null }): JSX.Element {
  const words = useBoardWords();
  const stop = practice.kind === "spin" ? practice.stop : null;
  return (
    <Card name="practice">
      <div class="bb-pass">
        <FitText text={words.board.practice} />
      </div>
      {practice.kind === "buzz" ? (
        <Buzz ruling={practice.ruling} game={game} />
      ) : (
        <>
          <Nameplate seat={practice.seat} name={nameOf(words, game, practice.seat)} />
          <Line
            size="shout"
            text={
              stop
                ? faceLabel(words, faceOn(practice.board, stop.faces, stop.square), practice.unit)
                : words.board.stopTheLight
            }
          />
        </>
      )}
    </Card>
  );
}
