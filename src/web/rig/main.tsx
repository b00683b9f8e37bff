import "../console/no-eval.ts";
import "../console/base.css";
import { type JSX, render } from "preact";
import { propWords as words } from "../../words/en.ts";
import { connectHost, useConnection } from "../shared/connection.ts";
import { Prop } from "./prop.tsx";

const connection = connectHost();

function Page(): JSX.Element {
  const { view, link } = useConnection(connection);
  const prop = view?.workshop.prop;
  const trouble = link === "locked" ? words.noKey : link !== "open" ? words.connecting : !prop && words.none;
  return (
    <main class="prop-page stack">
      <h1>{words.title}</h1>
      <p class="muted">{words.about}</p>
      {trouble && (
        <p class="banner warn" role="status">
          {trouble}
        </p>
      )}
      {prop && (
        <Prop first={prop} bench={view.workshop.bench} act={connection.send} onFeed={connection.onFeed} />
      )}
    </main>
  );
}

document.title = words.title;
render(<Page />, document.body);
