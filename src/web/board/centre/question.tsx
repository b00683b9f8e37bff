import type { JSX } from "preact";
import { present, type Seat } from "../../../../machines/rules/basics.ts";
import type { Scan } from "../../../protocol/booth.ts";
import type { BuzzView, GameView, QuestionView } from "../../../protocol/game-view.ts";
import type { BoardWords } from "../../../words/catalogues.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useBoardWords } from "../../shared/words.ts";
import { Arrow, Tick } from "../icons.tsx";
import { Asked } from "./asked.tsx";
import { Card, Clock, Nameplate, nameOf } from "./card.tsx";

/** A ruling names a runner-up only when they came close. */
export function closeCall(words: BoardWords, buzz: BuzzView | null, game: GameView | null): string | null {
  if (buzz?.tie) return words.board.deadHeat;
  if (!buzz?.runnerUp) return null;
  const { seat, marginUs } = buzz.runnerUp;
  return words.board.wonBy(
    nameOf(words, game, seat),
    words.show.number(Number((marginUs / 1000).toPrecision(2))),
  );
}

/** The buzzer's choice is known from the start, and the others' only at the reveal. */
function backers({ reveal, answered, buzzer }: QuestionView, choice: number): Seat[] {
  const pickers = reveal?.seats.filter((seat) => seat.choice === choice).map(({ seat }) => seat) ?? [];
  return answered && buzzer !== null && choice === 1 ? [buzzer, ...pickers] : pickers;
}

export function Choices({ question, scan }: { question: QuestionView; scan: Scan | null }): JSX.Element {
  const words = useBoardWords();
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
              {right ? <Tick label={words.board.right} /> : scanned ? <Arrow degrees={0} /> : choice}
            </span>
            <FitText class="bb-choice-text" text={text} maths />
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

function remark(words: BoardWords, game: GameView, question: QuestionView, scan: Scan | null): string {
  if (question.reveal) {
    const anyRight = question.reveal.seats.some(({ spins }) => spins > 0);
    return anyRight ? words.board.spinsWon : words.board.nobodyRight;
  }
  if (game.step === "reading") return words.board.waitToBuzz;
  if (game.step === "picked") return words.board.answerIs;
  if (scan) return words.board.pressWhenLit;
  if (question.buzzer === null) return words.board.nobodyBuzzed;
  if (question.withheld) return words.board.answerWithheld;
  return question.answered ? words.board.othersPick : words.board.noAnswer;
}

function Footer({ game, scan }: { game: GameView; scan: Scan | null }): JSX.Element {
  const words = useBoardWords();
  const question = present(game.question);
  if (game.step === "buzzing") {
    return (
      <div class="bb-call">
        <FitText text={words.board.buzzNow} oneLine />
      </div>
    );
  }
  if (game.step !== "answering" && game.step !== "judging") {
    return <FitText class="bb-remark" text={remark(words, game, question, scan)} />;
  }
  const seat = present(question.buzzer);
  const aside = scan ? words.board.pressWhenLit : closeCall(words, game.buzz, game);
  return (
    <>
      <Nameplate seat={seat} name={nameOf(words, game, seat)} />
      {aside && <FitText class="bb-remark" text={aside} />}
    </>
  );
}

export function QuestionCard({ game, scan }: { game: GameView; scan: Scan | null }): JSX.Element {
  const words = useBoardWords();
  const question = present(game.question);
  const place = words.board.questionOf(game.questionNumber, game.questionCount);
  return (
    <Card name="question">
      <FitText
        class="bb-heading"
        text={question.category ? words.board.both(place, question.category) : place}
      />
      <Asked question={question}> {question.choices && <Choices question={question} scan={scan} />}</Asked>
      <div class="bb-footer">
        <Footer game={game} scan={scan} />
        <Clock game={game} />
      </div>
    </Card>
  );
}
