import type { JSX } from "preact";
import type { Joining } from "../../../protocol/booth.ts";
import type { JoinView } from "../../../protocol/phones.ts";
import type { PublicView } from "../../../protocol/views.ts";
import type { BoardWords } from "../../../words/catalogues.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { useLook } from "../../shared/look.ts";
import { useBoardWords } from "../../shared/words.ts";
import { Masthead } from "../brand.tsx";
import { Card, Line } from "./card.tsx";
import { JoinTicket } from "./join-ticket.tsx";

function call({ board }: BoardWords, joining: Joining | null): string {
  if (!joining) return board.pressAnyButton;
  return joining.seats.length > 0 ? board.anyoneElse(joining.seats.length) : board.pressToJoin;
}

export function Attract({ view, join }: { view: PublicView; join: JoinView | null }): JSX.Element {
  const words = useBoardWords();
  const { tagline } = useLook();
  const buttonsStartAGame = view.settings.autoHost && view.settings.multipleChoice;
  return (
    <Card name="attract" tone="win">
      <div class="bb-beside">
        <div class="bb-billing">
          <Masthead />
          {buttonsStartAGame && tagline && <Line size="lead" text={tagline} />}
        </div>
        {join && <JoinTicket join={join} />}
      </div>
      {buttonsStartAGame ? (
        <div class="bb-call">
          <FitText text={call(words, view.room.joining)} oneLine />
        </div>
      ) : (
        <Line size="note" text={tagline || words.board.tagline} />
      )}
    </Card>
  );
}
