import type { ComponentChildren, JSX } from "preact";
import type { PublicView } from "../../protocol/views.ts";
import { shortAmountText } from "../../words/amounts.ts";
import { FitText } from "../shared/fit-text.tsx";
import { useBoardWords } from "../shared/words.ts";
import { Bubble, Bulb, Crown } from "./icons.tsx";
import { Podiums } from "./podiums.tsx";
import { Whammy } from "./whammy/figure.tsx";

const LEADERBOARD_ROWS = 5;

function Tip({
  tip,
  children,
}: {
  tip: { title: string; text: string };
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="bb-panel">
      <div class="bb-tip">
        {children}
        <FitText class="bb-tip-title" text={tip.title} oneLine />
        <FitText class="bb-tip-text" text={tip.text} />
      </div>
    </div>
  );
}

interface Row {
  readonly mark: ComponentChildren;
  readonly name: string;
  readonly figure: string;
}

function Roll({ title, rows }: { readonly title: string; readonly rows: readonly Row[] }): JSX.Element {
  return (
    <div class="bb-panel" style={{ "--rows": rows.length }} data-long={rows.length > 3 || undefined}>
      <div class="bb-roll">
        <FitText class="bb-roll-title" text={title} oneLine />
        {rows.map(({ mark, name, figure }) => (
          <div class="bb-roll-row">
            <span class="bb-roll-mark">{mark}</span>
            <FitText class="bb-roll-name" text={name} />
            <FitText class="bb-roll-figure" text={figure} oneLine />
          </div>
        ))}
      </div>
    </div>
  );
}

/** Today's best scores, or how to score while there are none. */
function Leaderboard({ view }: { readonly view: PublicView | null }): JSX.Element {
  const words = useBoardWords();
  const best = (view?.room.leaderboard ?? [])
    .slice(0, LEADERBOARD_ROWS)
    .map(({ name, score, unit }, index) => ({
      mark: index + 1,
      name,
      figure: shortAmountText(words, score, unit),
    }));
  const { tips } = words.board;
  return (
    <>
      {best.length > 0 ? (
        <Roll title={words.board.leaderboard} rows={best} />
      ) : (
        <Tip tip={tips.spin}>
          <Bulb />
        </Tip>
      )}
      {best.length <= 3 && (
        <Tip tip={tips.whammy}>
          <Whammy pose="head" />
        </Tip>
      )}
    </>
  );
}

function Champions({ view }: { readonly view: PublicView | null }): JSX.Element {
  const words = useBoardWords();
  const champions = (view?.champions ?? []).map(({ name, wins }) => ({
    mark: <Crown />,
    name,
    figure: words.board.wins(wins),
  }));
  return champions.length > 0 ? (
    <Roll title={words.board.champions(champions.length)} rows={champions} />
  ) : (
    <Tip tip={words.board.tips.answer}>
      <Bubble />
    </Tip>
  );
}

/** What stands beside the board. A player alone has the scores to beat for company. */
export function Side({ view }: { readonly view: PublicView | null }): JSX.Element {
  const words = useBoardWords();
  const game = view?.game;
  return (
    <section class="bb-side" aria-label={game ? words.board.podiums : words.board.billboards}>
      {game ? <Podiums game={game} /> : <Champions view={view} />}
      {(!game || game.podiums.length === 1) && <Leaderboard view={view} />}
    </section>
  );
}
