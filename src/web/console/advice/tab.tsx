import type { JSX } from "preact";
import { at } from "../../../../machines/rules/basics.ts";
import type { Advice, BoardMove } from "../../../protocol/advice.ts";
import type { Podium } from "../../../protocol/game-view.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import type { TabProps } from "../tab-props.ts";
import "./advice.css";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";

function moveLabel(words: ConsoleWords, move: BoardMove, podiums: readonly Podium[]): string {
  switch (move.type) {
    case "press":
      return words.advice.press;
    case "walk-away":
      return words.advice.walkAway;
    case "pass":
      return words.advice.pass(at(podiums, move.to - 1).name);
    case "move":
      return words.advice.square(move.square);
    case "choose":
      return words.advice.reward[move.reward];
  }
}

function Chances({ advice, podiums }: { advice: Advice; podiums: readonly Podium[] }): JSX.Element {
  const words = useConsoleWords();
  return (
    <>
      <ul class="advice-rows">
        {podiums.map(({ seat, name }) => (
          <li key={seat}>
            <SeatBadge seat={seat} />
            <bdi>{name}</bdi>
            <strong>{words.advice.percent(at(advice.chances, seat - 1))}</strong>
          </li>
        ))}
      </ul>
      <p class="muted small">{words.advice.moves(at(podiums, at(advice.moves, 0).move.seat - 1).name)}</p>
      <ol class="advice-rows">
        {advice.moves.map(({ move, chance }, place) => (
          <li key={JSON.stringify(move)}>
            <bdi>{moveLabel(words, move, podiums)}</bdi>
            {place === 0 && <span class="badge good">{words.advice.best}</span>}
            <strong>{words.advice.percent(chance)}</strong>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Tab({ view, act }: TabProps): JSX.Element | null {
  const words = useConsoleWords();
  const { on, advice } = view.advice;
  if (view.game?.phase !== "board") return null;
  return (
    <section class="card stack" aria-label={words.advice.title}>
      <label class="check">
        <input type="checkbox" checked={on} onChange={() => act({ type: "advice", on: !on })} />
        {words.advice.show}
      </label>
      {advice && <Chances advice={advice} podiums={view.game.podiums} />}
      {on && !advice && <p class="muted small">{words.advice.waiting}</p>}
    </section>
  );
}
