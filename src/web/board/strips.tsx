import type { JSX } from "preact";
import type { GameView } from "../../protocol/game-view.ts";
import type { PublicView } from "../../protocol/views.ts";
import { FitText } from "../shared/fit-text.tsx";
import { LookContext, useSteadyLook } from "../shared/look.ts";
import { useBoardWords } from "../shared/words.ts";
import { Clock } from "./centre/card.tsx";
import { Choices } from "./centre/question.tsx";
import { useDress } from "./dress.ts";
import { useMove } from "./move.ts";
import { Podiums } from "./podiums.tsx";
import "./strips.css";

export const STRIPS = ["scores", "question"] as const;

interface StripsProps {
  readonly view: PublicView | null;
  readonly strips: readonly (typeof STRIPS)[number][];
}

function QuestionStrip({ game, view }: { game: GameView; view: PublicView }): JSX.Element | null {
  const words = useBoardWords();
  const { question } = game;
  // A pause takes the question off the board, so that nobody has extra time with it.
  if (!question || game.paused) return null;
  return (
    <section
      class="bb-question-strip"
      aria-label={words.board.questionOf(game.questionNumber, game.questionCount)}
    >
      {question.picture && (
        <img class="bb-strip-picture" src={question.picture} alt={words.board.hasPicture} />
      )}
      <div class="bb-question-row">
        <FitText class="bb-question" text={question.text} maths />
        <Clock game={game} />
      </div>
      {question.choices && <Choices game={game} scan={view.room.scan} poll={view.poll} />}
    </section>
  );
}

/** For a stream: see-through but for its foot. Each strip has its own place, so that the two can be separate sources. */
export function Strips({ view, strips }: StripsProps): JSX.Element {
  const words = useBoardWords();
  const look = useSteadyLook(view?.look);
  const { game } = useMove(view?.game ?? null);
  const shown = view && !view.screen.cover && !view.practice && game;
  return (
    <LookContext.Provider value={look}>
      <div
        class="bb-board bb-strips"
        style={useDress(look)}
        data-seq={view?.seq}
        data-calm={view?.settings.calm || undefined}
      >
        <div class="bb-stage">
          {shown && strips.includes("question") && <QuestionStrip game={game} view={view} />}
          {shown && strips.includes("scores") && (
            <section class="bb-scores-strip" aria-label={words.board.podiums}>
              <Podiums game={game} />
            </section>
          )}
        </div>
      </div>
    </LookContext.Provider>
  );
}
