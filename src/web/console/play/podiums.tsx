import type { JSX } from "preact";
import type { GameView, Podium } from "../../../protocol/game-view.ts";
import { amountText } from "../../../words/amounts.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "./console-state.ts";

const COUNTS = ["earned", "passed", "whammies"] as const;

function standing(words: ConsoleWords, game: GameView, { seat, out }: Podium): string | null {
  if (out) return words.play.out;
  if (game.winners.includes(seat)) return words.play.winner;
  if ((game.spin?.seat ?? game.turn) === seat) return words.play.turn;
  return game.question?.buzzer === seat ? words.play.buzzed : null;
}

function PodiumCard({ game, podium }: { readonly game: GameView; readonly podium: Podium }): JSX.Element {
  const words = useConsoleWords();
  const { open, view } = useConsoleState();
  const { seat, name, out, captain, computer, reign } = podium;
  const status = standing(words, game, podium);
  return (
    <li class="card console-podium" data-seat={seat} data-lit={status && !out ? "" : undefined}>
      <h2>
        <SeatBadge seat={seat} />
        <bdi>{name}</bdi>
      </h2>
      <button
        type="button"
        class="quiet small"
        aria-label={words.play.editPlayer(name)}
        disabled={!view.canCorrect}
        title={view.canCorrect ? undefined : words.play.notDuringASpin}
        onClick={() => open({ edit: seat })}
      >
        {words.play.edit}
      </button>
      <p class="row">
        <b class="console-score">{amountText(words, podium.score, game.rules.unit)}</b>
        {status && <span class={`badge ${out ? "bad" : "warn"}`}>{status}</span>}
        {computer && <span class="badge">{words.play.computer}</span>}
      </p>
      {reign && game.step !== "over" && (
        <p class="muted small">
          {words.board.reigning(
            words.board.wins(reign.wins),
            amountText(words, reign.total, game.rules.unit),
          )}
        </p>
      )}
      {captain && <p class="muted small">{words.play.captain(captain)}</p>}
      <p class="console-counts">
        {COUNTS.map((count) => {
          const Count = podium[count] > 0 ? "b" : "span";
          return <Count key={count}>{words.play.counts[count](podium[count])}</Count>;
        })}
      </p>
    </li>
  );
}

export function Podiums({ game }: { readonly game: GameView }): JSX.Element {
  const words = useConsoleWords();
  return (
    <ul class="console-podiums" data-seats={game.podiums.length} aria-label={words.play.players}>
      {game.podiums.map((podium) => (
        <PodiumCard key={podium.seat} game={game} podium={podium} />
      ))}
    </ul>
  );
}
