import "../shared/theme.css";
import "./page.css";
import { type JSX, render } from "preact";
import { podiumPage } from "../../words/en/podium-page.ts";
import { connectPhone, useConnection } from "../shared/connection.ts";
import { usePodiumWords, WordsContext } from "../shared/words.ts";
import { Joining } from "./joining.tsx";
import { Notice } from "./notice.tsx";
import { Podium } from "./podium.tsx";

const connection = connectPhone(() => podiumPage);

function PhonePage(): JSX.Element {
  const words = usePodiumWords();
  const { view, link, refusal } = useConnection(connection);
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

document.title = podiumPage.podium.pageTitle;
render(
  <WordsContext.Provider value={podiumPage}>
    <PhonePage />
  </WordsContext.Provider>,
  document.body,
);
