import type { JSX } from "preact";
import type { GameView, Podium } from "../../../protocol/game-view.ts";
import { amountText, boardWords, showWords } from "../../../words/en.ts";
import { Crown } from "../icons.tsx";
import { Skit } from "../whammy/skits.tsx";
import { Card, Line, Nameplate } from "./card.tsx";

const SATS_PER_MBTC = 100_000;

/** A reign, a retirement, a payout or the prizes: whichever matters most. Joint winners' reigns are on their podiums. */
function footnote({ sats, rules }: GameView, [winner, ...others]: readonly Podium[]): string | null {
  if (sats !== undefined) return boardWords.payout(showWords.number(sats / SATS_PER_MBTC));
  if (!winner || others.length > 0) return null;
  const { crown, prizes } = winner;
  if (crown && (crown.retired || crown.wins > 1)) {
    const say = crown.retired ? boardWords.retires : boardWords.reign;
    return say(boardWords.wins(crown.wins), amountText(crown.total, rules.unit));
  }
  return prizes.length > 0 ? boardWords.takesHome(prizes.map((prize) => prize.name)) : null;
}

export function Finale({ game }: { readonly game: GameView }): JSX.Element {
  const winners = game.podiums.filter((podium) => game.winners.includes(podium.seat));
  const [first] = winners;
  if (!first) {
    return (
      <Card name="no-winner" tone="whammy">
        <Line size="title" text={boardWords.noWinner} />
        <Skit name="rocket" />
        <Line size="note" text={boardWords.whammyWins} />
      </Card>
    );
  }
  const note = footnote(game, winners);
  return (
    <Card name="winner" tone="party">
      {winners.length === 1 && (
        <div class="bb-emblem">
          <Crown />
        </div>
      )}
      <Line size="title" text={(first.crown ? boardWords.champion : boardWords.winner)(winners.length)} />
      {winners.map(({ seat, name }) => (
        <Nameplate key={seat} seat={seat} name={name} />
      ))}
      <Line size="figure" text={amountText(first.score, game.rules.unit)} />
      {note && <Line size="note" text={note} />}
    </Card>
  );
}
