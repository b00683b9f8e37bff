import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isNearMiss } from "../../../../machines/rules/answers/judge.ts";
import type { Seat } from "../../../../machines/rules/basics.ts";
import { offered } from "../../../protocol/prompt.ts";
import { nameOf } from "../../../words/game-phrases.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { sends } from "./action.ts";
import { ActionButton, KeyHint } from "./action-button.tsx";
import { ANSWER_FIELD, MAX_ANSWER_LENGTH, useConsoleState } from "./console-state.ts";
import { PlayerAnswer } from "./player-answer.tsx";
import { typist } from "./typist.ts";

/** For a host with no keyboard, or whose players raise their hands. */
function Buzzer({ seat }: { readonly seat: Seat }): JSX.Element {
  const words = useConsoleWords();
  const { view, act, settled } = useConsoleState();
  return (
    <button type="button" onClick={() => settled() && act({ type: "button", seat, button: "buzzer" })}>
      <SeatBadge seat={seat} />
      <span class="action-words">{nameOf(words, view.game, seat)}</span>{" "}
      <span class="unseen">{words.play.buzzes}</span>
      <KeyHint control={{ kind: "buzzer", seat }} />
    </button>
  );
}

function SeatPick({ seat }: { readonly seat: Seat }): JSX.Element {
  const words = useConsoleWords();
  const { view, act, settled, forThisStep } = useConsoleState();
  const name = nameOf(words, view.game, seat);
  const picks = offered(view.prompt, "pick").filter((pick) => pick.seat === seat);
  const picked = view.secret?.picks.find((pick) => pick.seat === seat)?.choice;
  return (
    <div class="seat-pick">
      <SeatBadge seat={seat} />
      <b class="seat-pick-name">{name}</b>
      {picks.length > 0 ? (
        picks.map((pick) => (
          <button key={pick.choice} type="button" onClick={() => settled() && act(forThisStep(pick))}>
            <span class="unseen">{words.play.picks(name)}</span> {pick.choice}
            <KeyHint control={{ kind: "pick", seat, number: pick.choice }} />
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
  useLayoutEffect(() => {
    if (oneScreen) field.current?.focus();
  }, [oneScreen]);
  const judge = (right?: boolean): void => run(sends(words.script.judge, { type: "judge", text, right }));
  const blank = text.trim() === "";
  const isNear = view.secret !== null && isNearMiss(text, view.secret.question);
  function submit(event: Event): void {
    event.preventDefault();
    if (!blank && !isNear) judge();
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
          {isNear ? (
            <b class="badge warn" role="status">
              {words.play.nearMiss}
            </b>
          ) : (
            <button type="submit" disabled={blank}>
              {words.script.judge}
            </button>
          )}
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

/** The host may have their back to the board, and it is they who close the picks. */
function AnswersIn(): JSX.Element | null {
  const { board } = useConsoleWords();
  const { poll, game } = useConsoleState().view;
  if (!poll) return null;
  const right = poll.split?.[(game?.question?.reveal?.rightChoice ?? 0) - 1];
  return (
    <p>
      <b>
        {right === undefined
          ? board.haveAnswered(poll.answered, poll.voters)
          : board.gotItRight(right, poll.answered)}
      </b>
    </p>
  );
}

function Options(): JSX.Element | null {
  const { options = [], next } = useConsoleState().script;
  const buttons = options.flatMap((option, index) =>
    option === next ? (
      []
    ) : (
      <ActionButton key={index} action={option} control={{ kind: "option", number: index + 1 }} />
    ),
  );
  return buttons.length > 0 ? <div class="options">{buttons}</div> : null;
}

/** Whatever this step offers beside the space bar. */
export function StepControls(): JSX.Element {
  const { view, moment, oneScreen } = useConsoleState();
  const { game, practice, prompt } = view;
  const live = practice || game?.paused ? null : game;
  const isPerson = (seat: Seat): boolean => !live?.podiums[seat - 1]?.computer;
  const buzzers = offered(prompt, "button")
    .filter(({ seat, button }) => button === "buzzer" && isPerson(seat))
    .map(({ seat }) => <Buzzer key={seat} seat={seat} />);
  const picking = offered(prompt, "pick").flatMap(({ seat }) => seat ?? []);
  const picked = live?.question && !live.question.reveal ? live.question.picked : [];
  const pickers = [...new Set([...picked, ...picking.filter(isPerson)])].sort();
  const isSaid = offered(prompt, "judge").some(({ text }) => text === undefined);
  const typing = typist(view);
  const picks = pickers.map((seat) => <SeatPick key={seat} seat={seat} />);
  return (
    <>
      <Options key={moment} />
      {buzzers.length > 0 && <div class="buzzers">{buzzers}</div>}
      {live?.step === "judging" && !(oneScreen && isSaid) && <TypedAnswer />}
      {typing && <PlayerAnswer key={moment} seat={typing} />}
      {live && !oneScreen && <AnswersIn />}
      {picks.length > 0 && <div class="seat-picks">{picks}</div>}
    </>
  );
}
