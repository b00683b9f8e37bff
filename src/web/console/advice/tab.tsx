import type { JSX } from "preact";
import { at } from "../../../../machines/rules/basics.ts";
import type { Advice, BoardMove } from "../../../protocol/advice.ts";
import type { Podium } from "../../../protocol/game-view.ts";
import { adviceWords as words } from "../../../words/en.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import type { TabProps } from "../tab-props.ts";
import "./advice.css";

function moveLabel(move: BoardMove, podiums: readonly Podium[]): string {
  switch (move.type) {
    case "press":
      return words.press;
    case "walk-away":
      return words.walkAway;
    case "pass":
      return words.pass(at(podiums, move.to - 1).name);
    case "move":
      return words.square(move.square);
    case "choose":
      return words.reward[move.reward];
  }
}

function Chances({ advice, podiums }: { advice: Advice; podiums: readonly Podium[] }): JSX.Element {
  return (
    <>
      <ul class="advice-rows">
        {podiums.map(({ seat, name }) => (
          <li key={seat}>
            <SeatBadge seat={seat} />
            <bdi>{name}</bdi>
            <strong>{words.percent(at(advice.chances, seat - 1))}</strong>
          </li>
        ))}
      </ul>
      <p class="muted small">{words.moves(at(podiums, at(advice.moves, 0).move.seat - 1).name)}</p>
      <ol class="advice-rows">
        {advice.moves.map(({ move, chance }, place) => (
          <li key={JSON.stringify(move)}>
            <bdi>{moveLabel(move, podiums)}</bdi>
            {place === 0 && <span class="badge good">{words.best}</span>}
            <strong>{words.percent(chance)}</strong>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Tab({ view, act }: TabProps): JSX.Element | null {
  const { on, advice } = view.advice;
  if (view.game?.phase !== "board") return null;
  return (
    <section class="card stack" aria-label={words.title}>
      <label class="check">
        <input type="checkbox" checked={on} onChange={() => act({ type: "advice", on: !on })} />
        {words.show}
      </label>
      {advice && <Chances advice={advice} podiums={view.game.podiums} />}
      {on && !advice && <p class="muted small">{words.waiting}</p>}
    </section>
  );
}
