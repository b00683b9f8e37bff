import "./asked.css";
import type { ComponentChildren, JSX } from "preact";
import type { QuestionView } from "../../../protocol/game-view.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { Speaker } from "../../shared/speaker.tsx";
import { useBoardWords } from "../../shared/words.ts";

interface Props {
  readonly question: QuestionView;
  /** The choices, once they are shown. */
  readonly children: ComponentChildren;
}

/** A picture takes all the room that the words leave, and moves aside for the choices. */
export function Asked({ question: { text, picture, audio, choices }, children }: Props): JSX.Element {
  const words = useBoardWords();
  const asked = (
    <div class="bb-asked">
      {audio && <Speaker label={words.board.hasClip} />}
      <FitText class="bb-question" text={text} maths />
    </div>
  );
  if (!picture)
    return (
      <>
        {asked}
        {children}
      </>
    );
  return (
    <div class="bb-pictured" data-choices={choices ? "" : undefined}>
      {asked}
      <img class="bb-picture" src={picture} alt={words.board.hasPicture} draggable={false} />
      {children}
    </div>
  );
}
