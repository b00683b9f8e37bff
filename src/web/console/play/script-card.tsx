import type { JSX } from "preact";
import { plainText } from "../../../../machines/rules/maths.ts";
import type { GameView, Secret } from "../../../protocol/game-view.ts";
import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { nameOf } from "../../../words/game-phrases.ts";
import { useCountdown } from "../../shared/countdown.ts";
import { Maths } from "../../shared/maths.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { StoredMedia } from "../stored-media.tsx";
import { ActionButton } from "./action-button.tsx";
import { useConsoleState } from "./console-state.ts";
import { StepControls } from "./step-controls.tsx";
import { typist } from "./typist.ts";

const LONG_LINE_LETTERS = 140;

function placeOf(words: ConsoleWords, { game, practice }: HostView): string {
  if (practice || !game) return words.play.practice;
  if (game.phase === "over") return words.play.over;
  if (game.phase === "board") return words.play.board(game.round);
  if (game.step === "intro" || game.step === "tally") return words.play.round(game.round);
  return words.play.question(game.round, game.questionNumber, game.questionCount);
}

function TimeLeft({ game }: { readonly game: GameView }): JSX.Element | null {
  const words = useConsoleWords();
  const countdown = useCountdown(game.deadline, game.paused !== null);
  return (
    countdown && (
      <b class="time-left" role="timer" aria-label={words.play.timeLeft}>
        {words.play.secondsLeft(countdown.seconds)}
      </b>
    )
  );
}

/** The host's card: the question with its answer, and then the choices. */
function QuestionCard({ game, secret }: { readonly game: GameView; readonly secret: Secret }): JSX.Element {
  const words = useConsoleWords();
  const { question, step } = game;
  const buzzer = question?.buzzer;
  const choices = step === "picking" || step === "picked" ? question?.choices : null;
  return (
    <dl class="question-card">
      {step !== "reading" && (
        <div class={step === "ready" ? undefined : "on-the-board"}>
          <dt>{step === "ready" ? words.play.comingUp : words.play.theQuestion}</dt>
          <dd dir="auto">
            <Maths text={secret.question.question} />
          </dd>
        </div>
      )}
      <div>
        <dt>{words.play.theAnswer}</dt>
        <dd class="row">
          <bdi class="right-answer">
            <Maths text={secret.question.answer} />
          </bdi>
          {secret.question.accepted && (
            <span class="muted">
              {words.questionMedia.alsoAccepted(secret.question.accepted.map(plainText))}
            </span>
          )}
          {buzzer && secret.verdict && (
            <span class={`badge ${secret.verdict === "right" ? "good" : "bad"}`}>
              {words.play.verdict(nameOf(words, game, buzzer), secret.verdict === "right")}
            </span>
          )}
          {secret.verdict && secret.nearMiss && <span class="badge warn">{words.play.nearMiss}</span>}
        </dd>
      </div>
      {step === "judging" && secret.said && (
        <div>
          <dt>{words.play.theySaid}</dt>
          <dd dir="auto">{secret.said}</dd>
        </div>
      )}
      {choices && (
        <div class="on-the-board">
          <dt>{words.play.choices}</dt>
          <dd>
            <ol class="choice-list">
              {choices.map((text) => (
                <li key={text}>
                  <bdi>
                    <Maths text={text} />
                  </bdi>
                </li>
              ))}
            </ol>
          </dd>
        </div>
      )}
    </dl>
  );
}

export function Notes(): JSX.Element {
  const notes = useConsoleState().script.notes ?? [];
  return <p class="notes">{notes.filter(Boolean).join(" ")}</p>;
}

export function Extras(): JSX.Element {
  const { script } = useConsoleState();
  return (
    <>
      {script.extras?.map((action) => (
        <ActionButton key={action.label} class="extra" action={action} />
      ))}
    </>
  );
}

export function ScriptCard(): JSX.Element {
  const words = useConsoleWords();
  const { view, script } = useConsoleState();
  const { game, secret, practice } = view;
  return (
    <section class="card script-card" data-paused={game?.paused && !practice ? "" : undefined}>
      <div class="row">
        <h1>{placeOf(words, view)}</h1>
        {view.heat && <span class="badge">{words.bracket.title(view.heat)}</span>}
        {game?.paused && <span class="badge warn">{words.play.paused}</span>}
        {view.settings.autoHost && <span class="badge">{words.play.autoHost}</span>}
        {game && !practice && <TimeLeft game={game} />}
      </div>
      <div class="line" aria-live="polite">
        <span class="unseen">{words.script.say}</span>
        <p
          class={script.say.length > LONG_LINE_LETTERS ? "say long" : "say"}
          data-opens={words.script.quoteOpens}
          data-closes={words.script.quoteCloses}
        >
          <Maths text={script.say} />
        </p>
        <Notes />
      </div>
      {game && secret && !practice && game.step !== "revealed" && !typist(view) && (
        <div class="question-and-media">
          <QuestionCard game={game} secret={secret} />
          <StoredMedia
            picture={secret.question.picture}
            audio={game.step === "ready" ? secret.question.audio : undefined}
          />
        </div>
      )}
      <StepControls />
      <div class="row extras">
        <Extras />
      </div>
    </section>
  );
}
