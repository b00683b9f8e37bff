import type { JSX } from "preact";
import { present, type Seat } from "../../../../machines/rules/basics.ts";
import { plainText } from "../../../../machines/rules/maths.ts";
import type { Scan } from "../../../protocol/booth.ts";
import type { BuzzView, GameView, QuestionView } from "../../../protocol/game-view.ts";
import type { PollView } from "../../../protocol/phones.ts";
import type { BoardWords } from "../../../words/catalogues.ts";
import { ChoiceMark } from "../../shared/choice-mark.tsx";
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

const SHORT_FORMULA_LETTERS = 12;

/** A fraction needs height more than width. */
function standAbreast({ choices, picture }: QuestionView): boolean {
  const areShort = present(choices).every((text) => plainText(text).length <= SHORT_FORMULA_LETTERS);
  return areShort && !picture && present(choices).some((text) => /\\[dt]?frac/.test(text));
}

interface QuestionProps {
  readonly game: GameView;
  readonly scan: Scan | null;
  readonly poll: PollView | null;
}

/** With no buzzers each choice has its colour and shape, and at the reveal its share of the room. */
export function Choices({ game, scan, poll }: QuestionProps): JSX.Element {
  const words = useBoardWords();
  const question = present(game.question);
  const coloured = !game.rules.buzzers;
  const { reveal } = question;
  return (
    <ol class="bb-choices" data-abreast={standAbreast(question) || undefined}>
      {present(question.choices).map((text, index) => {
        const choice = index + 1;
        const right = reveal?.rightChoice === choice;
        const scanned = scan?.kind === "choice" && scan.choice === choice;
        const votes = poll?.answered ? poll.split?.[index] : undefined;
        const mark = coloured ? <ChoiceMark choice={choice} /> : choice;
        return (
          <li
            key={choice}
            class="bb-choice"
            data-verdict={reveal ? (right ? "right" : "wrong") : undefined}
            data-scanned={scanned || undefined}
            data-choice={coloured ? choice : undefined}
          >
            <span class="bb-choice-mark">
              {right ? <Tick label={words.board.right} /> : scanned ? <Arrow degrees={0} /> : mark}
            </span>
            <FitText class="bb-choice-text" text={text} maths />
            <span class="bb-choice-seats">
              {backers(question, choice).map((seat) => (
                <SeatBadge key={seat} seat={seat} />
              ))}
            </span>
            {poll && votes !== undefined && (
              <span class="bb-choice-votes" style={{ "--share": votes / poll.answered }}>
                <FitText text={words.show.number(votes)} oneLine />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function remark(words: BoardWords, { game, scan, poll }: QuestionProps): string {
  const question = present(game.question);
  if (poll?.answered && question.reveal)
    return words.board.gotItRight(poll.split?.[question.reveal.rightChoice - 1] ?? 0, poll.answered);
  if (question.reveal) {
    const anyRight = question.reveal.seats.some(({ spins }) => spins > 0);
    return anyRight ? words.board.spinsWon : words.board.nobodyRight;
  }
  if (game.step === "reading") return game.rules.buzzers ? words.board.waitToBuzz : words.board.choicesComing;
  if (game.step === "picked") return words.board.answerIs;
  if (scan) return words.board.pressWhenLit;
  if (poll) return words.board.haveAnswered(poll.answered, poll.voters);
  if (!game.rules.buzzers)
    return words.board.haveAnswered(question.picked.length, question.picked.length + question.toPick.length);
  if (question.buzzer === null) return words.board.nobodyBuzzed;
  if (question.withheld) return words.board.answerWithheld;
  return question.answered ? words.board.othersPick : words.board.noAnswer;
}

function Footer(props: QuestionProps): JSX.Element {
  const { game, scan } = props;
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
    return <FitText class="bb-remark" text={remark(words, props)} />;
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

export function QuestionCard(props: QuestionProps): JSX.Element {
  const { game } = props;
  const words = useBoardWords();
  const question = present(game.question);
  const place = words.board.questionOf(game.questionNumber, game.questionCount);
  return (
    <Card name="question">
      <FitText
        class="bb-heading"
        text={question.category ? words.board.both(place, question.category) : place}
      />
      <Asked question={question}> {question.choices && <Choices {...props} />}</Asked>
      <div class="bb-footer">
        <Footer {...props} />
        <Clock game={game} />
      </div>
    </Card>
  );
}
