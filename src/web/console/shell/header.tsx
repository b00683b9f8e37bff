import type { JSX } from "preact";
import type { HostView } from "../../../protocol/views.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { TABS, type TabName } from "../tab-props.ts";

const RIG_TONES = { none: "", searching: "warn", connected: "good", lost: "bad" };

interface HeaderProps {
  readonly view: HostView;
  readonly tab: TabName;
  readonly openTab: (tab: TabName) => void;
}

export function Header({ view: { rig, phones }, tab, openTab }: HeaderProps): JSX.Element {
  const words = useConsoleWords();
  const link = (to: TabName): JSX.IntrinsicElements["a"] => ({
    href: `#${to}`,
    onClick(event) {
      event.preventDefault();
      openTab(to);
    },
  });
  const seated = phones.phones.filter((phone) => phone.seat !== null);
  const troubled = seated.filter((phone) => !phone.online || phone.slow).length;
  const rigTone = rig.stuck.length > 0 ? "warn" : RIG_TONES[rig.link];
  return (
    <header class="masthead no-print">
      <span class="brand">{words.console.brand}</span>
      <nav aria-label={words.console.sections}>
        {TABS.map((name) => (
          <a key={name} {...link(name)} aria-current={name === tab ? "page" : undefined}>
            {words.console.tabs[name]}
          </a>
        ))}
      </nav>
      <div class="lamps">
        <span class={`lamp ${rigTone}`} title={rig.message}>
          {words.console.rig[rig.emulated && rig.link === "connected" ? "emulated" : rig.link]}
        </span>
        <span class={`lamp ${troubled > 0 ? "warn" : seated.length > 0 ? "good" : ""}`}>
          {words.console.phones(seated.length, troubled)}
        </span>
      </div>
    </header>
  );
}
