import type { JSX } from "preact";
import type { BracketView, HeatView, Place } from "../../../protocol/heats.ts";
import { amountText } from "../../../words/amounts.ts";
import { finalOf, heatWith, namesThatAre, nextTitle, placeText } from "../../shared/bracket.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { firstClickOnly } from "../phones/controls.tsx";
import type { TabProps } from "../tab-props.ts";
import { Contestant } from "./contestant.tsx";

interface Props extends TabProps {
  readonly bracket: BracketView;
}

interface HeatProps extends Props {
  readonly heat: HeatView;
}

function PlaceRow({ bracket, heat, place, send, act }: HeatProps & { readonly place: Place }): JSX.Element {
  const words = useConsoleWords();
  if (!("name" in place))
    return <li class="heats-awaited muted small">{placeText(words, bracket, place)}</li>;
  const { name: contestant, status, score } = place;
  const absent = status === "in";
  return (
    <Contestant send={send} name={contestant} status={status}>
      {status === "through" && (
        <span class="badge good">{words.heatsTab.through(heat.kind === "final")}</span>
      )}
      {score !== null && <span class="muted small">{amountText(words, score, bracket.unit)}</span>}
      {(status === "in" || status === "absent") && heat.state !== "running" && (
        <button
          type="button"
          class="small"
          aria-label={(absent ? words.heatsTab.noShowNamed : words.heatsTab.isBackNamed)(contestant)}
          onClick={() => act({ type: "no-show", contestant, absent })}
        >
          {absent ? words.heatsTab.noShow : words.heatsTab.isBack}
        </button>
      )}
    </Contestant>
  );
}

/** The ways to settle a heat with no further game. */
export function Decide({ heat, act }: Pick<HeatProps, "heat" | "act">): JSX.Element | null {
  const words = useConsoleWords();
  if (!heat.again || heat.state === "running") return null;
  return (
    <>
      <p class="banner warn small">{words.heatsTab.again[heat.again]}</p>
      <div class="row">
        {[...namesThatAre("in", heat), undefined].map((winner) => (
          <button
            key={winner ?? ""}
            type="button"
            class="small"
            onClick={() => act({ type: "decide-heat", heat: heat.id, winner })}
          >
            {winner ? words.heatsTab.sendThrough(winner) : words.heatsTab.byLot}
          </button>
        ))}
      </div>
    </>
  );
}

function HeatCard(props: HeatProps): JSX.Element {
  const words = useConsoleWords();
  const { bracket, heat, act } = props;
  const title = words.bracket.title(heat);
  const isNext = heat.id === bracket.next;
  const undo = (): void => {
    if (confirm(words.heatsTab.confirmUndo(title))) void act({ type: "undo-heat", heat: heat.id });
  };
  return (
    <section class="card heats-heat" aria-label={title} data-next={isNext || undefined}>
      <div class="row spread">
        <h3>{title}</h3>
        {heat.state === "running" && <span class="badge warn">{words.heatsTab.running}</span>}
        {heat.state === "ready" && !isNext && (
          <button type="button" class="small" onClick={() => act({ type: "choose-heat", heat: heat.id })}>
            {words.heatsTab.playNext}
          </button>
        )}
        {heat.played && (
          <button type="button" class="small" onClick={undo}>
            {words.heatsTab.undo}
          </button>
        )}
      </div>
      <ul>
        {heat.places.map((place) => (
          <PlaceRow key={"name" in place ? place.name : place.winnerOf} {...props} place={place} />
        ))}
      </ul>
      {!isNext && <Decide heat={heat} act={act} />}
    </section>
  );
}

function Next({ bracket, setUp, act }: Props): JSX.Element | null {
  const words = useConsoleWords();
  const next = heatWith(bracket, bracket.next);
  if (next?.state === "running") return null;
  const names = next ? namesThatAre("in", next) : namesThatAre("through", finalOf(bracket));
  return (
    <div class="card stack">
      <div class="row spread">
        <div class="grow">
          <h2>{next ? nextTitle(words, next) : words.bracket.winners(names.length)}</h2>
          <p>{words.console.list(names)}</p>
        </div>
        {next && (
          <button type="button" class="primary" onClick={() => setUp({ heats: true })}>
            {words.heatsTab.setUp}
          </button>
        )}
      </div>
      {next && <Decide heat={next} act={act} />}
    </div>
  );
}

/** Rounds that are over fold away, once there is a later one to play. */
export function Bracket(props: Props): JSX.Element {
  const words = useConsoleWords();
  const { bracket } = props;
  const rounds = finalOf(bracket).round;
  return (
    <div class="stack" onClickCapture={firstClickOnly}>
      <Next {...props} />
      {Array.from({ length: rounds }, (_, index) => {
        const heats = bracket.heats.filter(({ round }) => round === index + 1);
        const isOpen = index + 1 === rounds || heats.some(({ state }) => state !== "done");
        return (
          <details key={index} open={isOpen}>
            <summary>{words.bracket.round(index + 1, rounds)}</summary>
            <div class="heats-grid">
              {heats.map((heat) => (
                <HeatCard key={heat.id} {...props} heat={heat} />
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}
