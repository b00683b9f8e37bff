import "../shared/theme.css";
import "./page.css";
import { type JSX, render } from "preact";
import { boardWords, podiumWords as words } from "../../words/en.ts";
import { connectPhone, useConnection } from "../shared/connection.ts";
import { Joining } from "./joining.tsx";
import { Notice } from "./notice.tsx";
import { Podium } from "./podium.tsx";

const connection = connectPhone();

function PhonePage(): JSX.Element {
  const { view, link, refusal } = useConnection(connection);
  if (!view) {
    return (
      <main class="lobby" data-screen="connecting">
        <Notice
          title={boardWords.connecting}
          detail={link === "lost" ? (refusal ?? words.stayOnWifi) : undefined}
        />
      </main>
    );
  }
  const props = { view, send: connection.send, connected: link === "open" };
  return view.own.seat === null ? <Joining {...props} /> : <Podium {...props} seat={view.own.seat} />;
}

document.title = words.pageTitle;
render(<PhonePage />, document.body);
