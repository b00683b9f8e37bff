import type { JSX } from "preact";
import { present, type Seat } from "../../../../machines/rules/basics.ts";
import type { BuzzView, GameView, QuestionView } from "../../../protocol/game-view.ts";
import type { Scan } from "../../../protocol/rooms.ts";
import { boardWords, showWords } from "../../../words/en.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { Arrow, Tick } from "../icons.tsx";
import { Card, Clock, Nameplate, nameOf } from "./card.tsx";

/** A ruling names a runner-up only when they came close. */
export function closeCall(buzz: BuzzView | null, game: GameView | null): string | null {
  if (buzz?.tie) return boardWords.deadHeat;
  if (!buzz?.runnerUp) return null;
  const { seat, marginUs } = buzz.runnerUp;
  return boardWords.wonBy(nameOf(game, seat), showWords.number(Number((marginUs / 1000).toPrecision(2))));
}

/** The buzzer's choice is known from the start, and the others' only at the reveal. */
function backers({ reveal, answered, buzzer }: QuestionView, choice: number): Seat[] {
  const pickers = reveal?.seats.filter((seat) => seat.choice === choice).map(({ seat }) => seat) ?? [];
  return answered && buzzer !== null && choice === 1 ? [buzzer, ...pickers] : pickers;
}

function Choices({ question, scan }: { question: QuestionView; scan: Scan | null }): JSX.Element {
  const { reveal } = question;
  return (
    <ol class="bb-choices">
      {present(question.choices).map((text, index) => {
        const choice = index + 1;
        const right = reveal?.rightChoice === choice;
        const scanned = scan?.kind === "choice" && scan.choice === choice;
        return (
          <li
            key={choice}
            class="bb-choice"
            data-verdict={reveal ? (right ? "right" : "wrong") : undefined}
            data-scanned={scanned || undefined}
          >
            <span class="bb-choice-mark">
              {right ? <Tick label={boardWords.right} /> : scanned ? <Arrow degrees={0} /> : choice}
            </span>
            <FitText class="bb-choice-text" text={text} />
            <span class="bb-choice-seats">
              {backers(question, choice).map((seat) => (
                <SeatBadge key={seat} seat={seat} />
              ))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function remark(game: GameView, question: QuestionView, scan: Scan | null): string {
  if (question.reveal) {
    const anyRight = question.reveal.seats.some(({ spins }) => spins > 0);
    return anyRight ? boardWords.spinsWon : boardWords.nobodyRight;
  }
  if (game.step === "reading") return boardWords.waitToBuzz;
  if (game.step === "picked") return boardWords.answerIs;
  if (scan) return boardWords.pressWhenLit;
  if (question.buzzer === null) return boardWords.nobodyBuzzed;
  return question.answered ? boardWords.othersPick : boardWords.noAnswer;
}

function Footer({ game, scan }: { game: GameView; scan: Scan | null }): JSX.Element {
  const question = present(game.question);
  if (game.step === "buzzing") {
    return (
      <div class="bb-call">
        <FitText text={boardWords.buzzNow} oneLine />
      </div>
    );
  }
  if (game.step !== "answering" && game.step !== "judging") {
    return <FitText class="bb-remark" text={remark(game, question, scan)} />;
  }
  const seat = present(question.buzzer);
  const aside = scan ? boardWords.pressWhenLit : closeCall(game.buzz, game);
  return (
    <>
      <Nameplate seat={seat} name={nameOf(game, seat)} />
      {aside && <FitText class="bb-remark" text={aside} />}
    </>
  );
}

export function QuestionCard({ game, scan }: { game: GameView; scan: Scan | null }): JSX.Element {
  const question = present(game.question);
  const place = boardWords.questionOf(game.questionNumber, game.questionCount);
  return (
    <Card name="question">
      <FitText
        class="bb-heading"
        text={question.category ? boardWords.both(place, question.category) : place}
      />
      <FitText class="bb-question" text={question.text} />
      {question.choices && <Choices question={question} scan={scan} />}
      <div class="bb-footer">
        <Footer game={game} scan={scan} />
        <Clock game={game} />
      </div>
    </Card>
  );
}
