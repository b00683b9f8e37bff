import type { JSX } from "preact";
import type { GameView } from "../../../protocol/game-view.ts";
import type { JoinView } from "../../../protocol/phones.ts";
import type { PublicView } from "../../../protocol/views.ts";
import { useBoardWords } from "../../shared/words.ts";
import { Byline } from "../brand.tsx";
import { Attract } from "./attract.tsx";
import { Card, Line } from "./card.tsx";
import { Finale } from "./finale.tsx";
import { Landing } from "./landing.tsx";
import { Practice } from "./practice.tsx";
import { QuestionCard } from "./question.tsx";
import { Ready, RoundOpens, RoundOver, Tally } from "./rounds.tsx";
import { Choosing, Deciding, Moving, Spinning } from "./turn.tsx";

function Notice({ name, title, detail }: { name: string; title: string; detail?: string }): JSX.Element {
  return (
    <Card name={name}>
      <Byline />
      <Line size="shout" text={title} />
      {detail && <Line size="lead" text={detail} />}
    </Card>
  );
}

/** The ticket on the screens before a game, unless it is hidden or the host has it beside them already. */
function usualJoin({ join, look, screen }: PublicView): JoinView | null {
  return look.hideJoinCode || screen.joinCode ? null : join;
}

function cardOf(view: PublicView, game: GameView): JSX.Element {
  const { scan } = view.room;
  switch (game.step) {
    case "intro":
      return game.round === 1 ? (
        <RoundOpens game={game} join={usualJoin(view)} heat={view.heat} />
      ) : (
        <RoundOver game={game} />
      );
    case "ready":
      return <Ready game={game} />;
    case "reading":
    case "buzzing":
    case "answering":
    case "judging":
    case "picking":
    case "picked":
    case "revealed":
      return <QuestionCard game={game} scan={scan} poll={view.poll} />;
    case "tally":
      return <Tally game={game} />;
    case "deciding":
      return <Deciding game={game} room={view.settings.autoHost ? view.room : null} />;
    case "spinning":
      return <Spinning game={game} />;
    case "moving":
      return <Moving game={game} scan={scan} />;
    case "choosing":
      return <Choosing game={game} scan={scan} />;
    case "landed":
      return <Landing game={game} />;
    case "over":
      return <Finale game={game} />;
  }
}

/** The screen inside the squares. */
export function Centre({ view, connected }: { view: PublicView | null; connected: boolean }): JSX.Element {
  const words = useBoardWords();
  if (!view) return <Notice name="connecting" title={words.board.connecting} />;
  if (!connected) return <Notice name="lost" title={words.board.lost} detail={words.board.lostDetail} />;
  const { game, practice } = view;
  if (practice) return <Practice practice={practice} game={game} />;
  if (!game) return <Attract view={view} join={usualJoin(view)} />;
  if (game.paused)
    return (
      <Notice
        name="paused"
        title={words.board.paused}
        detail={game.interrupted ? words.board.spinCutShort : words.board.pauseReasons[game.paused]}
      />
    );
  return cardOf(view, game);
}
