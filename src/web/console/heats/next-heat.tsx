import type { JSX } from "preact";
import type { HeatView } from "../../../protocol/heats.ts";
import { nextTitle } from "../../shared/bracket.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { firstClickOnly } from "../phones/controls.tsx";
import { useConsoleState } from "../play/console-state.ts";
import { Decide } from "./bracket.tsx";
import { QuestionCount } from "./question-count.tsx";

/** The set-up form's players, when the next game is a heat. */
export function NextHeat({ heat }: { readonly heat: HeatView }): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  const { needed, notYetAsked } = view.heats.questions;
  const isFirst = !view.heats.bracket?.heats.some(({ played }) => played);
  return (
    <section class="card stack" onClickCapture={firstClickOnly}>
      <h2>{nextTitle(words, heat)}</h2>
      {view.setUp.players.map(({ name: contestant }, index) => (
        <p key={contestant} class="row">
          <SeatBadge seat={index + 1} />
          <b class="grow">
            <bdi>{contestant}</bdi>
          </b>
          <button
            type="button"
            class="small"
            aria-label={words.heatsTab.noShowNamed(contestant)}
            onClick={() => act({ type: "no-show", contestant })}
          >
            {words.heatsTab.noShow}
          </button>
        </p>
      ))}
      <Decide heat={heat} act={act} />
      {(isFirst || notYetAsked < needed) && <QuestionCount view={view} />}
      <p class="row spread muted small">
        {words.heatsTab.fromTheBracket}
        <button type="button" class="small" onClick={() => act({ type: "set-up", heats: false })}>
          {words.heatsTab.otherGame}
        </button>
      </p>
    </section>
  );
}
