import type { ComponentChildren, JSX } from "preact";
import { at } from "../../../machines/rules/basics.ts";
import type { Showcase } from "../../protocol/look.ts";
import { prizePicture } from "../../protocol/plain-look.ts";
import type { PublicView } from "../../protocol/views.ts";
import { amountText, shortAmountText } from "../../words/amounts.ts";
import { prizeName } from "../../words/shipped-names.ts";
import { FitText } from "../shared/fit-text.tsx";
import { useLook } from "../shared/look.ts";
import { OwnPicture } from "../shared/picture.tsx";
import { useBoardWords } from "../shared/words.ts";
import { useBeat } from "./beat.ts";
import { Bubble, Bulb, Crown, Gift } from "./icons.tsx";
import { Podiums } from "./podiums.tsx";
import { ATTRACT_TURN_MS } from "./squares/rim.ts";
import { Whammy } from "./whammy/figure.tsx";

const LEADERBOARD_ROWS = 5;
const PLACES = 3;
const ROWS_A_PLACE = 3;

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
    <div
      class="bb-panel"
      style={{ "--rows": rows.length }}
      data-long={rows.length > ROWS_A_PLACE || undefined}
    >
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

/** The prizes in turn, in step with the squares. */
function UpForGrabs({ prizes, unit }: Pick<Showcase, "prizes" | "unit">): JSX.Element {
  const words = useBoardWords();
  const { name, value } = at(prizes, useBeat(ATTRACT_TURN_MS) % prizes.length);
  const picture = prizePicture(useLook(), name);
  return (
    <div class="bb-panel" data-showcase>
      <div class="bb-showcase">
        <FitText class="bb-roll-title" text={words.board.upForGrabs} oneLine />
        {picture ? <OwnPicture id={picture} class="bb-showcase-picture" /> : <Gift />}
        <FitText class="bb-showcase-name" text={prizeName(words, name)} />
        <FitText class="bb-showcase-worth" text={words.board.worth(amountText(words, value, unit))} oneLine />
      </div>
    </div>
  );
}

/** What stands beside the board: the players, or else the prizes and the records, and how to play in the room left. */
export function Side({ view }: { readonly view: PublicView | null }): JSX.Element {
  const words = useBoardWords();
  const { game, showcase } = view ?? {};
  const { tips } = words.board;
  const prizes = showcase?.prizes.filter(({ inStock }) => inStock) ?? [];
  const champions = (game ? [] : (view?.champions ?? [])).map(({ name, wins }) => ({
    mark: <Crown />,
    name,
    figure: words.board.wins(wins),
  }));
  // A player alone has the scores to beat for company.
  const best = (game && game.podiums.length > 1 ? [] : (view?.room.leaderboard ?? []))
    .slice(0, LEADERBOARD_ROWS)
    .map(({ name, score, unit }, index) => ({
      mark: index + 1,
      name,
      figure: shortAmountText(words, score, unit),
    }));
  const places = (rows: readonly Row[]): number => Math.ceil(rows.length / ROWS_A_PLACE);
  const taken = game ? (game.podiums.length > 1 ? PLACES : 1) : Number(prizes.length > 0) + places(champions);
  const free = PLACES - taken - places(best);
  const asks = showcase?.hasQuestions && free > 1;
  return (
    <section class="bb-side" aria-label={game ? words.board.podiums : words.board.billboards}>
      {game && <Podiums game={game} />}
      {showcase && prizes.length > 0 && <UpForGrabs prizes={prizes} unit={showcase.unit} />}
      {champions.length > 0 && <Roll title={words.board.champions(champions.length)} rows={champions} />}
      {best.length > 0 && <Roll title={words.board.leaderboard} rows={best} />}
      {asks && (
        <Tip tip={tips.answer}>
          <Bubble />
        </Tip>
      )}
      {free > (asks ? 2 : 1) && (
        <Tip tip={tips.spin}>
          <Bulb />
        </Tip>
      )}
      {free > 0 && (
        <Tip tip={tips.whammy}>
          <Whammy pose="head" />
        </Tip>
      )}
    </section>
  );
}
