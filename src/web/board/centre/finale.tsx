import type { JSX } from "preact";
import type { GameView, Podium } from "../../../protocol/game-view.ts";
import { amountText } from "../../../words/amounts.ts";
import type { BoardWords } from "../../../words/catalogues.ts";
import { prizeName } from "../../../words/shipped-names.ts";
import { useBoardWords } from "../../shared/words.ts";
import { Crown } from "../icons.tsx";
import { Skit } from "../whammy/skits.tsx";
import { Card, Line, Nameplates } from "./card.tsx";

const SATS_PER_MBTC = 100_000;

/** A reign, a retirement, a payout or the prizes: whichever matters most. Joint winners' reigns are on their podiums. */
function footnote(
  words: BoardWords,
  { sats, rules }: GameView,
  [winner, ...others]: readonly Podium[],
): string | null {
  if (sats !== undefined) return words.board.payout(words.show.number(sats / SATS_PER_MBTC));
  if (!winner || others.length > 0) return null;
  const { crown, prizes } = winner;
  if (crown && (crown.retired || crown.wins > 1)) {
    const say = crown.retired ? words.board.retires : words.board.reign;
    return say(words.board.wins(crown.wins), amountText(words, crown.total, rules.unit));
  }
  return prizes.length > 0
    ? words.board.takesHome(prizes.map((prize) => prizeName(words, prize.name)))
    : null;
}

export function Finale({ game }: { readonly game: GameView }): JSX.Element {
  const words = useBoardWords();
  const winners = game.podiums.filter((podium) => game.winners.includes(podium.seat));
  const [first] = winners;
  if (!first) {
    return (
      <Card name="no-winner" tone="whammy">
        <Line size="title" text={words.board.noWinner} />
        <Skit name="rocket" />
        <Line size="note" text={words.board.whammyWins} />
      </Card>
    );
  }
  const note = footnote(words, game, winners);
  return (
    <Card name="winner" tone="party">
      {winners.length === 1 && (
        <div class="bb-emblem">
          <Crown />
        </div>
      )}
      <Line size="title" text={(first.crown ? words.board.champion : words.board.winner)(winners.length)} />
      <Nameplates plates={winners.map(({ seat, name }) => ({ seat, name }))} />
      <Line size="figure" text={amountText(words, first.score, game.rules.unit)} />
      {note && <Line size="note" text={note} />}
    </Card>
  );
}
