import type { ComponentChildren, JSX } from "preact";
import type { Question } from "../../../../machines/rules/question.ts";
import { useConsoleWords } from "../../shared/words.ts";

interface Props {
  readonly number: number;
  readonly question: Question;
  /** Stands at the end of the row. */
  readonly children?: ComponentChildren;
}

export function QuestionRow({
  number,
  question: { question, answer, wrong, category },
  children,
}: Props): JSX.Element {
  const words = useConsoleWords();
  return (
    <li class="library-question">
      <span class="muted small number">{words.show.number(number)}</span>
      <div class="grow">
        <p dir="auto">
          {question} {category && <span class="badge">{category}</span>}
        </p>
        <p class="row small">
          <span class="library-answer library-right">
            <span class="unseen">{words.libraryPage.roles.answer}: </span>
            <bdi>{answer}</bdi>
          </span>
          {wrong.map((text) => (
            <bdi key={text} class="library-answer muted">
              {text}
            </bdi>
          ))}
        </p>
      </div>
      {children}
    </li>
  );
}
