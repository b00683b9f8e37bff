import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Light } from "../../protocol/game-view.ts";
import type { BoardWords } from "../../words/catalogues.ts";
import { connectBoard, useConnection } from "../shared/connection.ts";
import { pageWords } from "../shared/page-words.tsx";
import { Board } from "./board.tsx";
import { QuestionMedia } from "./question-media.tsx";
import { STRIPS, Strips } from "./strips.tsx";
import "./page.css";

const spoken = pageWords<BoardWords>(
  async (language) => (await import(`../../words/${language}/board-page.ts`)).boardPage,
  (words) => words.board.pageTitle,
);
const connection = connectBoard(spoken.current);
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

addEventListener("dblclick", toggleFullScreen);
addEventListener(
  "keydown",
  (event) => event.key === "f" && !event.ctrlKey && !event.metaKey && toggleFullScreen(),
);
spoken.draw(connection, <BoardPage />);
