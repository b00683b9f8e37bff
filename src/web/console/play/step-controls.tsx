import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SEATS, type Seat } from "../../../../machines/rules/basics.ts";
import type { QuestionView } from "../../../protocol/game-view.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { sends } from "./action.ts";
import { ActionButton, KeyHint } from "./action-button.tsx";
import { ANSWER_FIELD, useConsoleState } from "./console-state.ts";
import { nameOf } from "./phrases.ts";

const MAX_ANSWER_LENGTH = 200;

/** For a host with no keyboard, or whose players raise their hands. */
function Buzzers({ seats }: { readonly seats: readonly Seat[] }): JSX.Element {
  const words = useConsoleWords();
  const { view, act, settled } = useConsoleState();
  return (
    <div class="buzzers">
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          onClick={() => settled() && act({ type: "button", seat, button: "buzzer" })}
        >
          <SeatBadge seat={seat} />
          <span class="action-words">{nameOf(words, view.game, seat)}</span>{" "}
          <span class="unseen">{words.play.buzzes}</span>
          <KeyHint control={{ kind: "buzzer", seat }} />
        </button>
      ))}
    </div>
  );
}

function SeatPick({ seat, question }: { readonly seat: Seat; readonly question: QuestionView }): JSX.Element {
  const words = useConsoleWords();
  const { view, act, settled, forThisStep } = useConsoleState();
  const name = nameOf(words, view.game, seat);
  const picked = view.secret?.picks.find((pick) => pick.seat === seat)?.choice;
  return (
    <div class="seat-pick">
      <SeatBadge seat={seat} />
      <b class="seat-pick-name">{name}</b>
      {question.toPick.includes(seat) ? (
        question.choices?.map((text, index) => (
          <button
            key={text}
            type="button"
            onClick={() => settled() && act(forThisStep({ type: "pick", seat, choice: index + 1 }))}
          >
            <span class="unseen">{words.play.picks(name)}</span> {index + 1}
            <KeyHint control={{ kind: "pick", seat, number: index + 1 }} />
          </button>
        ))
      ) : (
        <span class="badge">{words.play.hasPicked(picked)}</span>
      )}
    </div>
  );
}

/** Enter has the words compared with the right answer, so in one-screen mode nobody sees the verdict. */
function TypedAnswer(): JSX.Element {
  const words = useConsoleWords();
  const { view, oneScreen, run } = useConsoleState();
  const [text, setText] = useState(view.secret?.said ?? "");
  const field = useRef<HTMLInputElement>(null);
  const typesAtOnce = oneScreen && !view.settings.multipleChoice;
  useLayoutEffect(() => {
    if (typesAtOnce) field.current?.focus();
  }, [typesAtOnce]);
  const judge = (right?: boolean): void => run(sends(words.script.judge, { type: "judge", text, right }));
  const blank = text.trim() === "";
  function submit(event: Event): void {
    event.preventDefault();
    if (!blank) judge();
  }
  return (
    <form class="typed-answer" onSubmit={submit}>
      <span class="with-hint">
        <input
          id={ANSWER_FIELD}
          ref={field}
          dir="auto"
          autocomplete="off"
          enterkeyhint="done"
          aria-label={words.play.typed}
          placeholder={oneScreen ? words.play.typeThenEnter : words.play.orTyped}
          maxLength={MAX_ANSWER_LENGTH}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        />
        <KeyHint control={{ kind: "type" }} />
      </span>
      {!oneScreen && (
        <>
          <button type="submit" disabled={blank}>
            {words.script.judge}
          </button>
          {[true, false].map((right) => (
            <button key={right} type="button" disabled={blank} onClick={() => judge(right)}>
              {right ? words.play.markRight : words.play.markWrong}
            </button>
          ))}
        </>
      )}
    </form>
  );
}

function Options(): JSX.Element | null {
  const { options = [], next } = useConsoleState().script;
  if (options.every((option) => option === next)) return null;
  return (
    <div class="options">
      {options.map(
        (option, index) =>
          option !== next && (
            <ActionButton key={index} action={option} control={{ kind: "option", number: index + 1 }} />
          ),
      )}
    </div>
  );
}

/** Whatever this step offers beside the space bar. */
export function StepControls(): JSX.Element {
  const { view, moment } = useConsoleState();
  const { game, practice } = view;
  const live = practice || game?.paused ? null : game;
  const question = live?.question;
  const people = live?.podiums.filter(({ out, computer }) => !out && !computer).map(({ seat }) => seat) ?? [];
  return (
    <>
      <Options key={moment} />
      {practice?.kind === "buzz" && !practice.ruling && <Buzzers seats={SEATS} />}
      {live?.step === "buzzing" && <Buzzers seats={people} />}
      {live?.step === "judging" && <TypedAnswer />}
      {question && (live.step === "picking" || live.step === "picked") && (
        <div class="seat-picks">
          {SEATS.filter(
            (seat) =>
              question.picked.includes(seat) || (question.toPick.includes(seat) && people.includes(seat)),
          ).map((seat) => (
            <SeatPick key={seat} seat={seat} question={question} />
          ))}
        </div>
      )}
    </>
  );
}
