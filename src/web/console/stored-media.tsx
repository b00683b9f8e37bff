import "./stored-media.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../../machines/rules/question.ts";
import { useConsoleWords } from "../shared/words.ts";
import { useStoredMedia } from "./media.ts";

function Missing(): JSX.Element {
  return <span class="badge bad">{useConsoleWords().questionMedia.missing}</span>;
}

function StoredPicture({ id }: { readonly id: string }): JSX.Element {
  const words = useConsoleWords();
  const url = useStoredMedia(id);
  const [broken, setBroken] = useState(false);
  if (url === null || broken) return <Missing />;
  return (
    <img class="stored-picture" src={url} alt={words.board.hasPicture} onError={() => setBroken(true)} />
  );
}

function StoredClip({ id }: { readonly id: string }): JSX.Element {
  const words = useConsoleWords();
  const url = useStoredMedia(id);
  const [broken, setBroken] = useState(false);
  if (url === null || broken) return <Missing />;
  return (
    // biome-ignore lint/a11y/useMediaCaption: the clip is the user's own, and has none.
    <audio
      class="stored-clip"
      src={url}
      controls
      aria-label={words.board.hasClip}
      onError={() => setBroken(true)}
    />
  );
}

/** A question's picture and clip for the host's eyes and ears, whether or not the room has had them. */
export function StoredMedia({ picture, audio }: Pick<Question, "picture" | "audio">): JSX.Element | null {
  if (!picture && !audio) return null;
  return (
    <span class="stored-media">
      {picture && <StoredPicture key={picture} id={picture} />}
      {audio && <StoredClip key={audio} id={audio} />}
    </span>
  );
}
