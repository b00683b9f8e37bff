/// <reference types="vite/client" />
import "./no-eval.ts";
import "./base.css";
import { render } from "preact";
import { consoleWords } from "../../words/en.ts";
import { connectHost } from "../shared/connection.ts";
import { Console } from "./shell/console.tsx";

document.title = consoleWords.title;
render(<Console connection={connectHost()} />, document.body);
