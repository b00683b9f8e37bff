import "../console/no-eval.ts";
import "../console/base.css";
import type { JSX } from "preact";
import type { RigPageWords } from "../../words/catalogues.ts";
import { connectHost, useConnection } from "../shared/connection.ts";
import { pageWords } from "../shared/page-words.tsx";
import { useRigPageWords } from "../shared/words.ts";
import { Prop } from "./prop.tsx";

const spoken = pageWords<RigPageWords>(
  async (language) => (await import(`../../words/${language}/rig-page.ts`)).rigPage,
  (words) => words.prop.title,
);
const connection = connectHost(spoken.current);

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

spoken.draw(connection, <Page />);
