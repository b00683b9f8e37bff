import type { JSX } from "preact";
import type { HostView } from "../../../protocol/views.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { TAB_GROUPS, type TabName } from "../tab-props.ts";

const RIG_TONES = { searching: "warn", connected: "good", lost: "bad" };

interface HeaderProps {
  readonly view: HostView;
  readonly tab: TabName;
  readonly openTab: (tab: TabName) => void;
}

/** The Arduino and the phones each have a lamp once there is one. */
function Lamps({ view: { rig, phones } }: Pick<HeaderProps, "view">): JSX.Element {
  const words = useConsoleWords();
  const seated = phones.phones.filter((phone) => phone.seat !== null);
  const troubled = seated.filter((phone) => !phone.online || phone.slow).length;
  return (
    <div class="lamps">
      {rig.link !== "none" && rig.seen && (
        <span class={`lamp ${rig.stuck.length > 0 ? "warn" : RIG_TONES[rig.link]}`} title={rig.message}>
          {words.console.rig[rig.emulated && rig.link === "connected" ? "emulated" : rig.link]}
        </span>
      )}
      {seated.length > 0 && (
        <span class={`lamp ${troubled > 0 ? "warn" : "good"}`}>
          {words.console.phones(seated.length, troubled)}
        </span>
      )}
    </div>
  );
}

export function Header({ view, tab, openTab }: HeaderProps): JSX.Element {
  const words = useConsoleWords();
  const link = (to: TabName): JSX.Element => (
    <a
      key={to}
      href={`#${to}`}
      aria-current={to === tab ? "page" : undefined}
      onClick={(event) => {
        event.preventDefault();
        openTab(to);
      }}
    >
      {words.console.tabs[to]}
    </a>
  );
  const group = (name: keyof typeof TAB_GROUPS): JSX.Element => (
    <fieldset class="tab-group" data-group={name}>
      <legend>{words.console.tabGroups[name]}</legend>
      {TAB_GROUPS[name].map(link)}
    </fieldset>
  );
  return (
    <header class="masthead no-print">
      <span class="brand">{words.console.brand}</span>
      <nav aria-label={words.console.sections}>
        {group("run")}
        {group("prepare")}
        {link("settings")}
      </nav>
      <Lamps view={view} />
    </header>
  );
}
