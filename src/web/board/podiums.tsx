import type { JSX } from "preact";
import { WHAMMIES_TO_GO_OUT } from "../../../machines/rules/faces.ts";
import type { GameView, Podium } from "../../protocol/game-view.ts";
import { amountText } from "../../words/amounts.ts";
import type { BoardWords } from "../../words/catalogues.ts";
import { FitText } from "../shared/fit-text.tsx";
import { SeatBadge } from "../shared/seat-badge.tsx";
import { useBoardWords } from "../shared/words.ts";
import { Whammy } from "./whammy/figure.tsx";

/** The word on a podium's flag, and whether the podium is lit. */
function standing(
  words: BoardWords,
  game: GameView,
  { seat, out }: Podium,
): { flag: string | null; lit: boolean } {
  const { status } = words.board;
  const { question } = game;
  if (out) return { flag: status.out, lit: false };
  if (game.winners.includes(seat)) return { flag: status.winner, lit: true };
  if ((game.spin?.seat ?? game.turn) === seat) return { flag: status.turn, lit: true };
  if (question?.reveal) {
    const spins = question.reveal.seats.find((result) => result.seat === seat)?.spins ?? 0;
    return { flag: spins > 0 ? words.board.plusSpins(words.show.spins(spins)) : null, lit: spins > 0 };
  }
  if (question?.buzzer === seat)
    return { flag: status.buzzed, lit: game.step === "answering" || game.step === "judging" };
  if (question?.toPick.includes(seat)) return { flag: status.toPick, lit: true };
  return { flag: question?.picked.includes(seat) ? status.picked : null, lit: false };
}

function billing(
  words: BoardWords,
  { captain, computer, crown, reign }: Podium,
  unit: string,
): string | null {
  const title = crown ?? reign;
  if (crown?.retired) return words.board.retired(words.board.wins(crown.wins));
  if (title) return words.board.reigning(words.board.wins(title.wins), amountText(words, title.total, unit));
  if (captain) return words.board.captain(captain);
  return computer && words.board.computer[computer];
}

function Count({ label, count }: { readonly label: string; readonly count: number }): JSX.Element {
  return (
    <div class="bb-count" data-none={count === 0 || undefined}>
      <FitText key={count} class="bb-count-figure" text={String(count)} oneLine />
      <FitText class="bb-count-label" text={label} oneLine />
    </div>
  );
}

/** Where the fourth puts a player out, the empty places show how near that is. */
function Whammies({
  count,
  elimination,
}: {
  readonly count: number;
  readonly elimination: boolean;
}): JSX.Element {
  const words = useBoardWords();
  const tooMany = count > WHAMMIES_TO_GO_OUT;
  const places = tooMany ? 1 : elimination ? WHAMMIES_TO_GO_OUT : count;
  return (
    <div class="bb-whammies" role="img" aria-label={words.show.whammies(count)}>
      {Array.from({ length: places }, (_, place) => (
        <span class="bb-whammy-place">{place < count && <Whammy pose="head" />}</span>
      ))}
      {tooMany && <FitText class="bb-whammy-count" text={words.board.times(count)} oneLine />}
    </div>
  );
}

export function Podiums({ game }: { readonly game: GameView }): JSX.Element {
  const words = useBoardWords();
  return (
    <>
      {game.podiums.map((podium) => {
        const { seat, name, score, earned, passed, whammies, out } = podium;
        const { flag, lit } = standing(words, game, podium);
        const billed = billing(words, podium, game.rules.unit);
        return (
          <div
            key={seat}
            class="bb-panel"
            data-seat={seat}
            data-lit={lit || undefined}
            data-out={out || undefined}
          >
            <div class="bb-podium">
              <div class="bb-podium-head">
                <SeatBadge seat={seat} />
                <div class="bb-podium-who">
                  <FitText class="bb-podium-name" text={name} />
                  {billed && <FitText class="bb-podium-billing" text={billed} />}
                </div>
              </div>
              <FitText
                key={score}
                class="bb-score"
                text={amountText(words, score, game.rules.unit)}
                oneLine
              />
              <Count label={words.board.earned} count={earned} />
              <Count label={words.board.passed} count={passed} />
              <Whammies count={whammies} elimination={game.rules.elimination} />
              {flag && (
                <div class="bb-flag">
                  <FitText text={flag} oneLine />
                </div>
              )}
            </div>
          </div>
        );
      })}
    </>
  );
}
