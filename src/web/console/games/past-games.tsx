import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameList, GameRecord, RecordedPlayer, SheetFiles } from "../../../protocol/records.ts";
import { shortAmountText } from "../../../words/amounts.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { download } from "../download.ts";
import type { TabProps } from "../tab-props.ts";
import { Refusal } from "./refusal.tsx";
import { useReply } from "./use-reply.ts";

const GAMES_PER_PAGE = 10;
/** With a text type, some browsers add ".txt" to the name. */
const PLAIN_FILE = "application/octet-stream";

interface Props extends TabProps {
  readonly skip: number;
  readonly setSkip: (skip: number) => void;
  readonly openReport: (game: string) => void;
}

function Sheet(props: TabProps & { readonly game: string }): JSX.Element {
  const words = useConsoleWords();
  const { game } = props;
  const { result, error } = useReply<SheetFiles>(props, { type: "game-sheet", game });
  if (!result) return <Refusal error={error} />;
  const { sheet, rules } = result;
  return (
    <>
      <pre class="games-sheet">{sheet}</pre>
      <div class="row">
        <button type="button" class="small" onClick={() => download(`${game}.sheet`, sheet, PLAIN_FILE)}>
          {words.gamesTab.downloadSheet}
        </button>
        {rules !== null && (
          <button type="button" class="small" onClick={() => download(`${game}.toml`, rules, PLAIN_FILE)}>
            {words.gamesTab.downloadRules}
          </button>
        )}
      </div>
    </>
  );
}

function Standing({ player, unit }: { readonly player: RecordedPlayer; readonly unit: string }): JSX.Element {
  const words = useConsoleWords();
  const { seat, name, score, winner, computer, crown } = player;
  const title = crown
    ? (crown.retired ? words.gamesTab.retired : words.gamesTab.champion)(crown.wins)
    : words.gamesTab.winner;
  return (
    <li>
      <SeatBadge seat={seat} />
      <div>
        <p>
          <bdi>{name}</bdi> {computer && <span class="muted small">{words.gamesTab.computer}</span>}
        </p>
        <p>
          <b class={winner ? undefined : "muted"}>{shortAmountText(words, score, unit)}</b>{" "}
          {winner && <span class="badge warn">{title}</span>}
        </p>
      </div>
    </li>
  );
}

function PastGame(props: Props & { readonly record: GameRecord }): JSX.Element {
  const words = useConsoleWords();
  const { id, finishedAt, rules, className, unit, players } = props.record;
  const [sheetOpen, setSheetOpen] = useState(false);
  const title = props.view.rulesets.list.find(({ name }) => name === rules)?.title ?? rules;
  return (
    <article class="games-game stack">
      <div class="row">
        <h3 class="row games-when">
          {words.records.dateAndTime(finishedAt)} <span class="muted small">{className ?? title}</span>
        </h3>
        <button type="button" class="small" aria-pressed={sheetOpen} onClick={() => setSheetOpen(!sheetOpen)}>
          {words.gamesTab.sheet}
        </button>
        <button type="button" class="small" onClick={() => props.openReport(id)}>
          {words.gamesTab.report}
        </button>
      </div>
      <ul class="games-players">
        {players.map((player) => (
          <Standing key={player.seat} player={player} unit={unit} />
        ))}
      </ul>
      {sheetOpen && <Sheet {...props} game={id} />}
    </article>
  );
}

export function PastGames(props: Props): JSX.Element {
  const words = useConsoleWords();
  const { skip, setSkip } = props;
  const { result, error } = useReply<GameList>(props, { type: "list-games", skip, count: GAMES_PER_PAGE });
  const last = Math.min(skip + GAMES_PER_PAGE, result?.total ?? 0);
  return (
    <section class="card stack">
      <h2>{words.gamesTab.pastGames}</h2>
      <Refusal error={error} />
      {result?.total === 0 && <p class="empty">{words.gamesTab.noGames}</p>}
      {result?.games.map((record) => (
        <PastGame key={record.id} {...props} record={record} />
      ))}
      {result && (skip > 0 || last < result.total) && (
        <div class="row spread">
          <button type="button" disabled={skip === 0} onClick={() => setSkip(skip - GAMES_PER_PAGE)}>
            {words.gamesTab.newer}
          </button>
          <span class="muted small">{words.gamesTab.range(skip + 1, last, result.total)}</span>
          <button type="button" disabled={last >= result.total} onClick={() => setSkip(last)}>
            {words.gamesTab.older}
          </button>
        </div>
      )}
    </section>
  );
}
