import type { JSX } from "preact";
import { at } from "../../../../machines/rules/basics.ts";
import type { BracketView, HeatView } from "../../../protocol/heats.ts";
import type { PublicView } from "../../../protocol/views.ts";
import { shortAmountText } from "../../../words/amounts.ts";
import { finalOf, heatWith, namesThatAre, nextTitle, placeText } from "../../shared/bracket.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { useLook } from "../../shared/look.ts";
import { OwnPicture } from "../../shared/picture.tsx";
import { useBoardWords } from "../../shared/words.ts";
import { useBeat } from "../beat.ts";
import { Nameplate } from "../centre/card.tsx";
import { JoinStub } from "../centre/join-ticket.tsx";
import { Crown } from "../icons.tsx";
import { type Branch, layoutOf, roundInPlay } from "./layout.ts";

const PAGE_MS = 10_000;

interface Props {
  readonly bracket: BracketView;
}

function HeatCard({ bracket, heat }: Props & { readonly heat: HeatView }): JSX.Element {
  const words = useBoardWords();
  return (
    <div class="bb-heat" data-next={heat.id === bracket.next || undefined}>
      <FitText class="bb-heat-title" text={words.bracket.title(heat)} oneLine />
      {heat.places.map((place, index) => {
        const { status, score } = "name" in place ? place : { status: "awaited", score: null };
        const figure = score === null ? null : shortAmountText(words, score, bracket.unit);
        const note = status === "absent" ? words.bracket.absent : figure;
        return (
          <div key={index} class="bb-heat-place" data-status={status}>
            <FitText class="bb-heat-name" text={placeText(words, bracket, place)} />
            {note && <FitText class="bb-heat-score" text={note} oneLine />}
          </div>
        );
      })}
    </div>
  );
}

function Tree({ bracket, branch }: Props & { readonly branch: Branch }): JSX.Element {
  return (
    <div class="bb-branch" style={{ flexGrow: branch.rows }}>
      {branch.from.length > 0 && (
        <div class="bb-feeders">
          {branch.from.map((each) => (
            <Tree key={each.heat.id} bracket={bracket} branch={each} />
          ))}
        </div>
      )}
      <HeatCard bracket={bracket} heat={branch.heat} />
    </div>
  );
}

/** A long round turns its pages by itself, starting with that of the next heat. */
function Heats({ bracket }: Props): JSX.Element {
  const words = useBoardWords();
  const layout = layoutOf(bracket);
  const beat = useBeat(PAGE_MS, "pages" in layout && layout.pages.length > 1);
  const { rows, columns } = "tree" in layout ? layout.tree : layout;
  const size = { "--rows": rows, "--columns": columns };
  if ("tree" in layout) {
    return (
      <div class="bb-heats" style={size}>
        <Tree bracket={bracket} branch={layout.tree} />
      </div>
    );
  }
  const { pages } = layout;
  const page =
    (pages.findIndex((heats) => heats.some(({ id }) => id === bracket.next)) + beat) % pages.length;
  return (
    <>
      <div class="bb-heats" style={size}>
        <div class="bb-heat-page">
          {at(pages, page).map((heat) => (
            <HeatCard key={heat.id} bracket={bracket} heat={heat} />
          ))}
        </div>
      </div>
      <div class="bb-rounds">
        <Rounds bracket={bracket} />
        {pages.length > 1 && (
          <FitText class="bb-page" text={words.bracket.page(page + 1, pages.length)} oneLine />
        )}
      </div>
    </>
  );
}

function Rounds({ bracket }: Props): JSX.Element {
  const words = useBoardWords();
  const rounds = finalOf(bracket).round;
  const chips = Array.from({ length: rounds }, (_, index) => {
    const games = bracket.heats.filter(({ round, kind }) => round === index + 1 && kind !== "bye");
    const done = games.filter(({ state }) => state === "done").length;
    const name = words.bracket.round(index + 1, rounds);
    const isOn = index + 1 === roundInPlay(bracket);
    return (
      <div key={index} class="bb-round" data-on={isOn || undefined}>
        <FitText text={isOn ? words.bracket.played(name, done, games.length) : name} oneLine />
      </div>
    );
  });
  return <>{chips}</>;
}

/** Who is called to the podiums, or who has won. */
function Call({ bracket }: Props): JSX.Element {
  const words = useBoardWords();
  const next = heatWith(bracket, bracket.next);
  const winners = namesThatAre("through", finalOf(bracket));
  return (
    <div class="bb-heat-call">
      <FitText
        class="bb-heat-call-title"
        text={next ? nextTitle(words, next) : words.bracket.winners(winners.length)}
        oneLine
      />
      <div class="bb-heat-call-names">
        {next
          ? namesThatAre("in", next).map((name, index) => (
              <Nameplate key={name} seat={index + 1} name={name} />
            ))
          : winners.map((name) => (
              <div key={name} class="bb-heat-winner">
                <Crown />
                <FitText text={name} />
              </div>
            ))}
      </div>
    </div>
  );
}

/** What the room sees between the games of a knockout, in place of the board. */
export function Bracket({ view, bracket }: Props & { readonly view: PublicView }): JSX.Element {
  const words = useBoardWords();
  const { title, logo, hideJoinCode } = useLook();
  const join = view.screen.joinCode || (!hideJoinCode && bracket.next !== null) ? view.join : null;
  const buttonsStartIt = bracket.next !== null && view.settings.autoHost && view.settings.multipleChoice;
  return (
    <div class="bb-bracket">
      <div class="bb-card" data-card="bracket">
        <div class="bb-card-body">
          <div class="bb-bracket-head">
            {logo && <OwnPicture id={logo} class="bb-bracket-logo" />}
            <FitText class="bb-title" text={title || words.bracket.heading} oneLine />
          </div>
          <Heats key={bracket.next} bracket={bracket} />
          <Call bracket={bracket} />
          {buttonsStartIt && <FitText class="bb-bracket-hint" text={words.board.pressAnyButton} oneLine />}
        </div>
      </div>
      {join && <JoinStub join={join} />}
    </div>
  );
}
