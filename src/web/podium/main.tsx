import "../shared/theme.css";
import "./page.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PhoneView } from "../../protocol/views.ts";
import type { PodiumWords } from "../../words/catalogues.ts";
import { connectPhone, type Snapshot, useConnection } from "../shared/connection.ts";
import { LookContext, useSteadyLook } from "../shared/look.ts";
import { pageWords } from "../shared/page-words.tsx";
import { paletteStyle } from "../shared/palette.ts";
import { usePodiumWords } from "../shared/words.ts";
import { Joining } from "./joining.tsx";
import { Notice } from "./notice.tsx";
import { Podium } from "./podium.tsx";

const spoken = pageWords<PodiumWords>(
  async (language) => (await import(`../../words/${language}/podium-page.ts`)).podiumPage,
  (words) => words.podium.pageTitle,
);
const connection = connectPhone(spoken.current);

function Screen({ view, link, refusal }: Snapshot<PhoneView>): JSX.Element {
  const words = usePodiumWords();
  if (!view) {
    return (
      <main class="lobby" data-screen="connecting">
        <Notice
          title={words.board.connecting}
          detail={link === "lost" ? (refusal ?? words.podium.stayOnWifi) : undefined}
        />
      </main>
    );
  }
  const props = { view, send: connection.send, connected: link === "open" };
  return view.own.seat === null ? <Joining {...props} /> : <Podium {...props} seat={view.own.seat} />;
}

function PhonePage(): JSX.Element {
  const snapshot = useConnection(connection);
  const look = useSteadyLook(snapshot.view?.look);
  // On the root, so that the page's edges and the browser's own bar match.
  useLayoutEffect(() => {
    const style = paletteStyle(look.palette, false);
    for (const [name, colour] of Object.entries(style))
      document.documentElement.style.setProperty(name, colour);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", style["--night"] ?? "");
  }, [look]);
  return (
    <LookContext.Provider value={look}>
      <Screen {...snapshot} />
    </LookContext.Provider>
  );
}

spoken.draw(connection, <PhonePage />);
