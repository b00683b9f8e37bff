import type { JSX } from "preact";
import { QrCode } from "../../shared/qr-code.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";

export function HowToJoin({ view: { join, phones, screen }, act }: TabProps): JSX.Element {
  const words = useConsoleWords();
  return (
    <section class="card stack">
      <h2>{words.phonesTab.howToJoin}</h2>
      {phones.hint && (
        <p class="banner warn" role="status">
          {phones.hint}
        </p>
      )}
      {join && phones.address && (
        <div class="phones-ticket">
          <QrCode text={join.url} label={words.board.joinQr(join.url)} />
          <div class="stack grow">
            <p class="muted small">{words.phonesTab.scanOrType}</p>
            <code>{join.url.replace(/\?.*/, "")}</code>
            <p>
              <span class="muted small">{words.phonesTab.joinCode}</span>
              <b class="phones-code">{join.code}</b>
            </p>
            <button type="button" onClick={() => act({ type: "screen", joinCode: !screen.joinCode })}>
              {screen.joinCode ? words.look.hideJoinCode : words.look.showJoinCode}
            </button>
          </div>
        </div>
      )}
      {phones.addresses.length > 1 && (
        <label class="field">
          {words.phonesTab.network}
          <select
            value={phones.address ?? undefined}
            onChange={(event) => act({ type: "choose-address", address: event.currentTarget.value })}
          >
            {phones.addresses.map(({ address, adapter }) => (
              <option key={address} value={address}>
                {words.phonesTab.addressOn(address, adapter)}
              </option>
            ))}
          </select>
        </label>
      )}
    </section>
  );
}
