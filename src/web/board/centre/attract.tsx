import type { JSX } from "preact";
import type { JoinView } from "../../../protocol/phones.ts";
import type { PublicView } from "../../../protocol/views.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { QrCode } from "../../shared/qr-code.tsx";
import { useBoardWords } from "../../shared/words.ts";
import { Whammy } from "../whammy/figure.tsx";
import { Card, Line } from "./card.tsx";

export function JoinTicket({ join }: { readonly join: JoinView }): JSX.Element {
  const words = useBoardWords();
  const { host, pathname } = new URL(join.url);
  return (
    <div class="bb-ticket">
      <FitText class="bb-ticket-line" text={words.board.scanToJoin} oneLine />
      <QrCode text={join.url} label={words.board.joinQr(join.url)} />
      <FitText class="bb-ticket-address" text={host + pathname} oneLine />
      <FitText class="bb-ticket-line" text={words.board.joinCode(join.code)} oneLine />
    </div>
  );
}

export function Attract({ view }: { readonly view: PublicView }): JSX.Element {
  const words = useBoardWords();
  const buttonsStartAGame = view.settings.autoHost && view.settings.multipleChoice;
  return (
    <Card name="attract" tone="win">
      <div class="bb-beside">
        <div class="bb-logo">
          <div class="bb-logo-top">
            <FitText class="bb-logo-word" text={words.board.logo.top} oneLine />
            <Whammy pose="cheer" />
          </div>
          <FitText class="bb-logo-word" text={words.board.logo.bottom} oneLine />
        </div>
        {view.join && <JoinTicket join={view.join} />}
      </div>
      {buttonsStartAGame ? (
        <div class="bb-call">
          <FitText text={words.board.pressAnyButton} oneLine />
        </div>
      ) : (
        <Line size="note" text={words.board.tagline} />
      )}
    </Card>
  );
}
