import type { JSX } from "preact";
import type { Seat } from "../../../machines/rules/basics.ts";
import type { GameView, Podium } from "../../protocol/game-view.ts";
import type { PhoneView } from "../../protocol/views.ts";
import { amountText } from "../../words/amounts.ts";
import type { PodiumWords } from "../../words/catalogues.ts";
import { Whammy } from "../board/whammy/figure.tsx";
import { useCountdown } from "../shared/countdown.ts";
import { FitText } from "../shared/fit-text.tsx";
import { SeatBadge } from "../shared/seat-badge.tsx";
import { usePodiumWords } from "../shared/words.ts";

function Clock({ game }: { readonly game: GameView }): JSX.Element | null {
  const words = usePodiumWords();
  const countdown = useCountdown(game.deadline, game.paused !== null);
  return (
    countdown && (
      <span class="clock" role="timer" aria-label={words.board.secondsLeft}>
        {countdown.seconds}
      </span>
    )
  );
}

function Figures({ player, unit }: { readonly player: Podium; readonly unit: string }): JSX.Element {
  const words = usePodiumWords();
  const spins = [
    [player.earned, words.board.earned],
    [player.passed, words.board.passed],
  ] as const;
  return (
    <div class="figures">
      <FitText class="score" text={amountText(words, player.score, unit)} oneLine />
      {spins.map(([count, label]) => (
        <div key={label} class="count">
          <FitText class="count-figure" text={String(count)} oneLine />
          <FitText class="count-label" text={label} oneLine />
        </div>
      ))}
      <div class="whammies" role="img" aria-label={words.show.whammies(player.whammies)}>
        <Whammy pose="head" />
        <FitText class="count-figure" text={words.board.times(player.whammies)} oneLine />
      </div>
    </div>
  );
}

function billing(
  words: PodiumWords,
  { own, game, join }: PhoneView,
  player: Podium | undefined,
): string | null {
  const title = player?.crown ?? player?.reign;
  if (title && game)
    return words.board.reigning(
      words.board.wins(title.wins),
      amountText(words, title.total, game.rules.unit),
    );
  if (player?.captain) return words.board.captain(player.captain);
  const team = !player && own.seat && join?.teamNames[own.seat - 1];
  if (team) return team;
  if (own.teamSize > 1) return words.podium.teamOf(own.teamSize);
  return player && player.name !== own.name ? own.name : null;
}

/** Whose podium this is, and how they stand. */
export function Standing({ view, seat }: { readonly view: PhoneView; readonly seat: Seat }): JSX.Element {
  const words = usePodiumWords();
  const { game, own } = view;
  const player = game?.podiums[seat - 1];
  const billed = billing(words, view, player);
  return (
    <header class="standing">
      <div class="nameplate">
        <SeatBadge seat={seat} />
        <h1>
          <FitText class="name" text={player?.name ?? own.name ?? words.show.seat(seat)} />
          {billed && <FitText class="billing" text={billed} oneLine />}
        </h1>
        {game && <Clock game={game} />}
      </div>
      {game && player && <Figures player={player} unit={game.rules.unit} />}
    </header>
  );
}
