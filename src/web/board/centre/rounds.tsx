import type { JSX } from "preact";
import { spinsFor } from "../../../../machines/rules/quiz.ts";
import type { GameView, Podium } from "../../../protocol/game-view.ts";
import type { HeatTitle } from "../../../protocol/heats.ts";
import type { JoinView } from "../../../protocol/phones.ts";
import { amountText } from "../../../words/amounts.ts";
import { useBoardWords } from "../../shared/words.ts";
import { Byline } from "../brand.tsx";
import { ButtonHints, Card, Line, Nameplates } from "./card.tsx";
import { JoinTicket } from "./join-ticket.tsx";

interface Props {
  readonly game: GameView;
}

function Standings({
  podiums,
  figure,
}: {
  podiums: readonly Podium[];
  figure(podium: Podium): string;
}): JSX.Element {
  const words = useBoardWords();
  const plates = podiums.map((podium) => ({
    seat: podium.seat,
    name: podium.name,
    figure: podium.out ? words.board.status.out : figure(podium),
  }));
  return <Nameplates plates={plates} />;
}

interface OpeningProps extends Props {
  readonly join: JoinView | null;
  readonly heat: HeatTitle | null;
}

export function RoundOpens({ game, join, heat }: OpeningProps): JSX.Element {
  const words = useBoardWords();
  const { board, show } = words;
  const [champion, ...rivals] = game.podiums.filter(({ reign }) => reign);
  const asks = game.questionCount > 0;
  const ways = [
    [board.buzzEarns, asks && game.rules.buzzers ? spinsFor("buzz-right") : 0],
    [board.pickEarns, asks && (game.podiums.length > 1 || !game.rules.buzzers) ? spinsFor("right") : 0],
    [board.everyoneGets, game.givenSpins],
  ] as const;
  const hints = ways
    .filter(([, spins]) => spins > 0)
    .map(([way, spins]) => [way, show.spins(spins)] as const);
  return (
    <Card name="round" tone="win">
      <Byline />
      <div class="bb-beside">
        <div class="bb-stack">
          <Line size="shout" text={heat ? words.bracket.title(heat) : words.board.round(game.round)} />
          <ButtonHints hints={hints} />
        </div>
        {join && <JoinTicket join={join} />}
      </div>
      {champion?.reign && rivals.length === 0 && (
        <Line
          size="note"
          text={board.defends(champion.name, amountText(words, champion.reign.total, game.rules.unit))}
        />
      )}
    </Card>
  );
}

export function RoundOver({ game }: Props): JSX.Element {
  const words = useBoardWords();
  const ranked = game.podiums.toSorted((a, b) => Number(a.out) - Number(b.out) || b.score - a.score);
  return (
    <Card name="round-over" tone="win">
      <Line size="title" text={words.board.roundOver(game.round - 1)} />
      <Standings podiums={ranked} figure={({ score }) => amountText(words, score, game.rules.unit)} />
      <Line size="note" text={words.board.nextRound(game.round)} />
    </Card>
  );
}

export function Ready({ game }: Props): JSX.Element {
  const words = useBoardWords();
  return (
    <Card name="ready">
      <Byline />
      <Line size="note" text={words.board.round(game.round)} />
      <Line size="shout" text={words.board.questionOf(game.questionNumber, game.questionCount)} />
      <Line size="lead" text={game.rules.buzzers ? words.board.getReady : words.board.everybodyAnswers} />
    </Card>
  );
}

export function Tally({ game }: Props): JSX.Element {
  const words = useBoardWords();
  return (
    <Card name="tally" tone="win">
      <Line size="title" text={words.board.toTheBoard} />
      <Standings podiums={game.podiums} figure={({ earned }) => words.show.spins(earned)} />
    </Card>
  );
}
