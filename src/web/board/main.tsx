import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Light } from "../../protocol/game-view.ts";
import { boardPage } from "../../words/en/board-page.ts";
import { connectBoard, useConnection } from "../shared/connection.ts";
import { WordsContext } from "../shared/words.ts";
import { Board } from "./board.tsx";
import { QuestionMedia } from "./question-media.tsx";
import { STRIPS, Strips } from "./strips.tsx";
import "./page.css";

const connection = connectBoard(() => boardPage);
const options = new URLSearchParams(location.search);
const strips = STRIPS.filter((name) => options.getAll("overlay").join().toLowerCase().includes(name));

function BoardPage(): JSX.Element {
  const { view, link } = useConnection(connection);
  const [light, setLight] = useState<Light | null>(null);
  useEffect(() => connection.onLight(setLight), []);
  if (strips.length > 0)
    return (
      <main>
        <Strips view={view} strips={strips} />
      </main>
    );
  return (
    <main>
      <Board
        view={view}
        light={light}
        connected={link === "open"}
        onCue={options.has("mute") ? undefined : connection.onCue}
        overlay={options.has("overlay")}
      />
      <QuestionMedia connection={connection} silent={options.has("mute")} />
    </main>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.());
}

document.title = boardPage.board.pageTitle;
addEventListener("dblclick", toggleFullScreen);
addEventListener(
  "keydown",
  (event) => event.key === "f" && !event.ctrlKey && !event.metaKey && toggleFullScreen(),
);
render(
  <WordsContext.Provider value={boardPage}>
    <BoardPage />
  </WordsContext.Provider>,
  document.body,
);
