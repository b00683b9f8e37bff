import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HostView } from "../../../protocol/views.ts";
import { useConsoleWords } from "../../shared/words.ts";

export interface Banner {
  readonly text: string;
  readonly tone: "warn" | "bad" | "plain";
  readonly remedy?: { readonly label: string; readonly run: () => void };
}

interface BannersProps {
  readonly view: HostView;
  /** Those that depend on the connection or on the open tab. */
  readonly more: readonly (Banner | false)[];
}

/** What is wrong just now, above every tab. */
export function Banners({ view: { store, rig, stage }, more }: BannersProps): JSX.Element {
  const words = useConsoleWords();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const rigTrouble = rig.seen && (rig.link === "lost" || rig.link === "searching") ? [rig.message] : [];
  const warnings = [
    ...store.notices,
    ...rigTrouble,
    ...stage.troubles,
    ...rig.stuck.map(({ seat, button }) => words.console.stuck(seat, button)),
  ];
  // A trouble that went away is news again if it comes back.
  useEffect(() => {
    const current = dismissed.filter((text) => warnings.includes(text));
    if (current.length < dismissed.length) setDismissed(current);
  });
  const dismissible = (text: string): Banner | false =>
    !dismissed.includes(text) && {
      text,
      tone: "warn",
      remedy: { label: words.console.dismiss, run: () => setDismissed([...dismissed, text]) },
    };
  const banners: (Banner | false)[] = [
    ...more,
    store.failing !== null && { text: store.failing, tone: "bad" },
    ...warnings.map(dismissible),
  ];
  return (
    <div class="banners no-print" role="alert">
      {banners.map(
        (banner) =>
          banner && (
            <div key={banner.text} class={`banner ${banner.tone}`}>
              <p>{banner.text}</p>
              {banner.remedy && (
                <button type="button" class="small" onClick={banner.remedy.run}>
                  {banner.remedy.label}
                </button>
              )}
            </div>
          ),
      )}
    </div>
  );
}
