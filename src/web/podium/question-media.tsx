import "./question-media.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { QuestionView } from "../../protocol/game-view.ts";
import { Speaker } from "../shared/speaker.tsx";
import { usePodiumWords } from "../shared/words.ts";

/** A room of phones must not all sound at once, so each plays the clip only when it is asked to. */
function Listen({ url }: { readonly url: string }): JSX.Element {
  const words = usePodiumWords();
  const clip = useRef<HTMLAudioElement>(null);
  function playOrStop(): void {
    if (clip.current?.paused) clip.current.play().catch(() => {});
    else clip.current?.load();
  }
  return (
    <button type="button" class="listen" onClick={playOrStop}>
      <Speaker label={words.podium.listen} />
      {/* biome-ignore lint/a11y/useMediaCaption: the clip is the question, and its words would be the answer. */}
      <audio ref={clip} src={url} preload="none" />
    </button>
  );
}

/** Its size does not depend on the picture, so no control moves under a finger as that arrives. */
export function QuestionMedia({
  question: { picture, audio },
}: {
  readonly question: QuestionView;
}): JSX.Element | null {
  const words = usePodiumWords();
  if (!picture && !audio) return null;
  return (
    <div class="question-media">
      {picture && <img src={picture} alt={words.board.hasPicture} draggable={false} />}
      {audio && <Listen url={audio} />}
    </div>
  );
}
