import type { ComponentChildren, JSX } from "preact";
import { at, type Seat } from "../../../../machines/rules/basics.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import type { BoardWords } from "../../../words/catalogues.ts";
import { useCountdown } from "../../shared/countdown.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useBoardWords } from "../../shared/words.ts";

const CONFETTI_PIECES = 28;
const PLATES_A_COLUMN = 3;

interface CardProps {
  /** Names the moment. A card of another name makes its entrance afresh. */
  readonly name: string;
  readonly tone?: "win" | "party" | "whammy";
  readonly children: ComponentChildren;
}

function Confetti(): JSX.Element {
  return (
    <div class="bb-confetti">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i
          data-seat={piece % 6}
          style={{ "--across": (piece + 0.5) / CONFETTI_PIECES, "--luck": ((piece * 11) % 17) / 17 }}
        />
      ))}
    </div>
  );
}

export function Card({ name, tone, children }: CardProps): JSX.Element {
  return (
    <div key={name} class="bb-card" data-card={name} data-tone={tone}>
      {tone && <div class="bb-rays" />}
      {tone === "party" && <Confetti />}
      <div class="bb-card-body">{children}</div>
    </div>
  );
}

interface LineProps {
  /** From the largest to the smallest. A figure is never split. */
  readonly size: "figure" | "shout" | "title" | "lead" | "note";
  readonly text: string;
}

export function Line({ size, text }: LineProps): JSX.Element {
  return <FitText class={`bb-line bb-${size}`} text={text} oneLine={size === "figure"} />;
}

/** A seat's name, or its number where there is no game. */
export function nameOf(words: BoardWords, game: GameView | null, seat: Seat): string {
  return game ? at(game.podiums, seat - 1).name : words.show.seat(seat);
}

interface NameplateProps {
  readonly seat: Seat;
  readonly name: string;
  readonly figure?: string;
}

export function Nameplate({ seat, name, figure }: NameplateProps): JSX.Element {
  return (
    <div class="bb-nameplate" data-seat={seat}>
      <SeatBadge seat={seat} />
      <FitText class="bb-nameplate-name" text={name} />
      {figure && <FitText class="bb-nameplate-figure" text={figure} oneLine />}
    </div>
  );
}

/** Up to three stand one above another, and more in two columns. */
export function Nameplates({ plates }: { readonly plates: readonly NameplateProps[] }): JSX.Element {
  const drawn = plates.map((plate) => <Nameplate key={plate.seat} {...plate} />);
  if (plates.length <= PLATES_A_COLUMN) return <>{drawn}</>;
  return (
    <div class="bb-nameplates" style={{ "--rows": Math.ceil(plates.length / 2) }}>
      {drawn}
    </div>
  );
}

/** The seconds left in a ring that empties. It takes no room while more than `fromSeconds` are left. */
export function Clock({
  game,
  fromSeconds = Infinity,
}: {
  game: GameView;
  fromSeconds?: number;
}): JSX.Element | null {
  const words = useBoardWords();
  const left = useCountdown(game.deadline, game.paused !== null);
  if (!left || left.seconds > fromSeconds) return null;
  const share = Math.min(1, (left.seconds * 1000) / Math.min(left.totalMs, fromSeconds * 1000));
  return (
    <div class="bb-clock" role="timer" aria-label={words.board.secondsLeft} style={{ "--share": share }}>
      <FitText text={String(left.seconds)} oneLine />
    </div>
  );
}

/** What a podium's buttons do, for a game with no host to say so. */
export function ButtonHints({
  hints,
}: {
  readonly hints: readonly (readonly [string, string])[];
}): JSX.Element {
  return (
    <div class="bb-hints">
      {hints.map(([button, does]) => (
        <div key={button} class="bb-hint">
          <FitText class="bb-hint-button" text={button} oneLine />
          <FitText class="bb-hint-does" text={does} />
        </div>
      ))}
    </div>
  );
}
