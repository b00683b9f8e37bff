import type { ComponentChildren, JSX } from "preact";
import { plainText } from "../../../../machines/rules/maths.ts";
import type { Question } from "../../../../machines/rules/question.ts";
import { Maths } from "../../shared/maths.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { StoredMedia } from "../stored-media.tsx";

interface Props {
  readonly number: number;
  readonly question: Question;
  /** Stands at the end of the row. */
  readonly children?: ComponentChildren;
}

export function QuestionRow({
  number,
  question: { question, answer, wrong, category, accepted, picture, audio },
  children,
}: Props): JSX.Element {
  const words = useConsoleWords();
  return (
    <li class="library-question">
      <span class="muted small number">{words.show.number(number)}</span>
      <div class="grow">
        <p dir="auto">
          <Maths text={question} /> {category && <span class="badge">{category}</span>}
        </p>
        <StoredMedia picture={picture} audio={audio} />
        <p class="row small">
          <span class="library-answer library-right">
            <span class="unseen">{words.libraryPage.roles.answer}: </span>
            <bdi>
              <Maths text={answer} />
            </bdi>
          </span>
          {wrong.map((text) => (
            <bdi key={text} class="library-answer muted">
              <Maths text={text} />
            </bdi>
          ))}
          {accepted && <span class="muted">{words.questionMedia.alsoAccepted(accepted.map(plainText))}</span>}
        </p>
      </div>
      {children}
    </li>
  );
}
