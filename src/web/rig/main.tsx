import "../console/no-eval.ts";
import "../console/base.css";
import { type JSX, render } from "preact";
import { rigPage } from "../../words/en/rig-page.ts";
import { connectHost, useConnection } from "../shared/connection.ts";
import { useRigPageWords, WordsContext } from "../shared/words.ts";
import { Prop } from "./prop.tsx";

const connection = connectHost(() => rigPage);

function Page(): JSX.Element {
  const words = useRigPageWords();
  const { view, link } = useConnection(connection);
  const prop = view?.workshop.prop;
  const trouble =
    link === "locked" ? words.prop.noKey : link !== "open" ? words.prop.connecting : !prop && words.prop.none;
  return (
    <main class="prop-page stack">
      <h1>{words.prop.title}</h1>
      <p class="muted">{words.prop.about}</p>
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

document.title = rigPage.prop.title;
render(
  <WordsContext.Provider value={rigPage}>
    <Page />
  </WordsContext.Provider>,
  document.body,
);
