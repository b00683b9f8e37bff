import "./shell.css";
import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { HostView } from "../../../protocol/views.ts";
import { type Connection, useConnection } from "../../shared/connection.ts";
import { hostKey } from "../../shared/credentials.ts";
import { LookContext, useSteadyLook } from "../../shared/look.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useButtons } from "../buttons/use-buttons.ts";
import { ConsoleContext, useNewConsoleState } from "../play/console-state.ts";
import { OneScreen } from "../play/one-screen.tsx";
import { Panels } from "../play/panels.tsx";
import { PlayScreen } from "../play/play-screen.tsx";
import { rehearsalBanner } from "../set-up/rehearsal.tsx";
import { useBrowsersLanguage } from "../settings/language.tsx";
import { Stopped, useHasQuit } from "../settings/quit.tsx";
import { isShowFile } from "../show-file/card.tsx";
import type { Send, TabProps } from "../tab-props.ts";
import { useTab } from "./back-button.ts";
import { type Banner, Banners } from "./banners.tsx";
import { useDroppedFiles } from "./dropped-files.ts";
import { forTheRoom } from "./for-the-room.ts";
import { Header } from "./header.tsx";
import { useKept } from "./kept.ts";
import { KeyForm } from "./key-form.tsx";
import { type SideTab, sideTabs } from "./tabs.ts";
import { ToastLine, useToast } from "./toast.tsx";

interface Connected {
  readonly connection: Connection<HostView>;
}

function OpenTab({ tab, ...props }: TabProps & { readonly tab: SideTab }): JSX.Element {
  const words = useConsoleWords();
  const Tab = sideTabs[tab];
  return (
    <main class="page stack">
      <h1 class="no-print">{words.console.tabs[tab]}</h1>
      <Tab {...props} />
    </main>
  );
}

function OpenConsole({
  connection,
  whole,
  lost,
}: Connected & { whole: HostView; lost: string | null }): JSX.Element {
  const words = useConsoleWords();
  const [layout, keepLayout] = useKept("localStorage", "bigboard.layout");
  const [keptTab, openTab] = useTab();
  const [dropped, setDropped] = useState<readonly File[]>([]);
  const [toast, setToast] = useToast();
  const oneScreen = layout === "one-screen";
  const tab = oneScreen ? "play" : keptTab;
  const view = useMemo(() => (oneScreen ? forTheRoom(whole) : whole), [whole, oneScreen]);

  const notify = useCallback((text: string) => setToast({ text, tone: "good" }), [setToast]);
  const takeDropped = useCallback(() => setDropped([]), []);
  const act: Send = useCallback(
    async (command) => {
      const reply = await connection.send(command);
      if (!reply.ok && reply.reason !== "stale") setToast({ text: reply.error, tone: "bad" });
      return reply;
    },
    [connection, setToast],
  );
  const hovering = useDroppedFiles((files) => {
    setDropped(files);
    openTab(files.some(isShowFile) ? "look" : "library");
    if (oneScreen) notify(words.console.droppedOnOneScreen);
  });

  const { send, onFeed } = connection;
  const state = useNewConsoleState({
    view,
    send,
    act,
    oneScreen,
    setOneScreen: (on) => keepLayout(on ? "one-screen" : "console"),
    openTab,
  });
  useBrowsersLanguage(view, send);
  useButtons(state, tab === "play");
  const props: TabProps = {
    view,
    send,
    act,
    notify,
    onFeed,
    openTab,
    setUp: state.setUp,
    dropped,
    takeDropped,
    hostKey: hostKey(),
  };

  const waiting = view.phones.phones.filter((phone) => phone.seat === null).length;
  const more: (Banner | false)[] = [
    lost !== null && { text: lost, tone: "bad" },
    view.screen.cover !== null &&
      !oneScreen && {
        text: words.look.covered[view.screen.cover],
        tone: "warn",
        remedy: { label: words.look.uncover, run: () => act({ type: "screen", cover: null }) },
      },
    rehearsalBanner(words, view, act),
    waiting > 0 &&
      tab !== "phones" && {
        text: words.console.phonesWaiting(waiting),
        tone: "plain",
        remedy: {
          label: words.console.seePhones,
          run: () => (oneScreen ? state.open("phones") : openTab("phones")),
        },
      },
  ];
  return (
    <ConsoleContext.Provider value={state}>
      <div class={oneScreen ? "one-screen" : "console"} data-step={view.game?.step} data-seq={view.seq}>
        {!oneScreen && <Header view={view} tab={tab} openTab={openTab} />}
        <Banners view={view} more={more} />
        {oneScreen && <OneScreen connection={connection} />}
        {!oneScreen &&
          (tab === "play" ? <PlayScreen {...props} /> : <OpenTab key={tab} tab={tab} {...props} />)}
        <Panels {...props} />
        <ToastLine toast={toast} />
        {hovering && !oneScreen && <p class="drop-veil">{words.console.dropHere}</p>}
      </div>
    </ConsoleContext.Provider>
  );
}

export function Console({ connection }: Connected): JSX.Element {
  const words = useConsoleWords();
  const { view, link, refusal } = useConnection(connection);
  const look = useSteadyLook(view?.look);
  const hasQuit = useHasQuit(connection, link);
  if (link === "locked") return <KeyForm />;
  if (hasQuit) return <Stopped />;
  const lost = link === "lost" ? (refusal ?? words.console.connectionLost) : null;
  if (view)
    return (
      <LookContext.Provider value={look}>
        <OpenConsole connection={connection} whole={view} lost={lost} />
      </LookContext.Provider>
    );
  return (
    <main class="doorway">
      <p class="muted late" role="status">
        {lost ?? words.console.connecting}
      </p>
    </main>
  );
}
