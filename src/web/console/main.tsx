/// <reference types="vite/client" />
import "./no-eval.ts";
import "./base.css";
import { render } from "preact";
import { consolePage } from "../../words/en/console-page.ts";
import { connectHost } from "../shared/connection.ts";
import { WordsContext } from "../shared/words.ts";
import { Console } from "./shell/console.tsx";

document.title = consolePage.console.title;
render(
  <WordsContext.Provider value={consolePage}>
    <Console connection={connectHost(() => consolePage)} />
  </WordsContext.Provider>,
  document.body,
);
