import type { JSX } from "preact";
import type { JoinView } from "../../../protocol/phones.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { QrCode } from "../../shared/qr-code.tsx";
import { useBoardWords } from "../../shared/words.ts";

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

/** The ticket beside any card, which makes room for it. */
export function JoinStub({ join }: { readonly join: JoinView }): JSX.Element {
  return (
    <div class="bb-stub">
      <JoinTicket join={join} />
    </div>
  );
}
