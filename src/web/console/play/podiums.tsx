import type { JSX } from "preact";
import type { GameView, Podium } from "../../../protocol/game-view.ts";
import { amountText, playWords as words } from "../../../words/en.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleState } from "./console-state.ts";

const COUNTS = ["earned", "passed", "whammies"] as const;

function standing(game: GameView, { seat, out }: Podium): string | null {
  if (out) return words.out;
  if (game.winners.includes(seat)) return words.winner;
  if ((game.spin?.seat ?? game.turn) === seat) return words.turn;
  return game.question?.buzzer === seat ? words.buzzed : null;
}

function PodiumCard({ game, podium }: { readonly game: GameView; readonly podium: Podium }): JSX.Element {
  const { open } = useConsoleState();
  const { seat, name, out, captain, computer } = podium;
  const status = standing(game, podium);
  return (
    <li class="card console-podium" data-seat={seat} data-lit={status && !out ? "" : undefined}>
      <h2>
        <SeatBadge seat={seat} />
        <bdi>{name}</bdi>
      </h2>
      <button
        type="button"
        class="quiet small"
        aria-label={words.editPlayer(name)}
        onClick={() => open({ edit: seat })}
      >
        {words.edit}
      </button>
      <p class="row">
        <b class="console-score">{amountText(podium.score, game.rules.unit)}</b>
        {status && <span class={`badge ${out ? "bad" : "warn"}`}>{status}</span>}
        {computer && <span class="badge">{words.computer}</span>}
      </p>
      {captain && <p class="muted small">{words.captain(captain)}</p>}
      <p class="console-counts">
        {COUNTS.map((count) => {
          const Count = podium[count] > 0 ? "b" : "span";
          return <Count key={count}>{words.counts[count](podium[count])}</Count>;
        })}
      </p>
    </li>
  );
}

export function Podiums({ game }: { readonly game: GameView }): JSX.Element {
  return (
    <ul class="console-podiums" aria-label={words.players}>
      {game.podiums.map((podium) => (
        <PodiumCard key={podium.seat} game={game} podium={podium} />
      ))}
    </ul>
  );
}
