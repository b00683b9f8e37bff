/// <reference types="vite/client" />
import "./no-eval.ts";
import "./base.css";
import type { ConsoleWords } from "../../words/catalogues.ts";
import { connectHost } from "../shared/connection.ts";
import { pageWords } from "../shared/page-words.tsx";
import { Console } from "./shell/console.tsx";

const spoken = pageWords<ConsoleWords>(
  async (language) => (await import(`../../words/${language}/console-page.ts`)).consolePage,
  (words) => words.console.title,
);
const connection = connectHost(spoken.current);

spoken.draw(connection, <Console connection={connection} />);
