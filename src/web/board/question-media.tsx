import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { CueName } from "../../protocol/cues.ts";
import type { PublicView } from "../../protocol/views.ts";
import { type Connection, useConnection } from "../shared/connection.ts";

const STARTS: readonly CueName[] = ["question", "clip"];
/** The room must hear the player who has buzzed, and the host. */
const STOPS: readonly CueName[] = ["buzz", "reveal", "pause"];

/** Tells the show when a question's picture has arrived, or has failed to, since the buzzers wait for that. */
function usePictureReport(connection: Connection<PublicView>): void {
  const { view, link } = useConnection(connection);
  const url = view?.game?.question?.picture ?? null;
  useLayoutEffect(() => {
    if (link !== "open") return;
    connection.showing(null);
    if (!url) return;
    const picture = new Image();
    const loading = new AbortController();
    for (const event of ["load", "error"])
      picture.addEventListener(event, () => connection.showing(url), loading);
    picture.src = url;
    return () => loading.abort();
  }, [url, link]);
}

interface Props {
  readonly connection: Connection<PublicView>;
  readonly silent?: boolean;
}

/** What a page that shows the board does for a question's media, beside drawing it. */
export function QuestionMedia({ connection, silent = false }: Props): JSX.Element | null {
  usePictureReport(connection);
  const { view } = useConnection(connection);
  const clip = useRef<HTMLAudioElement>(null);
  const volume = !view || view.settings.muted ? 0 : view.settings.volume;
  useLayoutEffect(() => {
    if (clip.current) clip.current.volume = volume;
  }, [volume]);
  const hasClip = Boolean(view?.game?.question?.audio);
  useLayoutEffect(() => {
    if (!hasClip) clip.current?.pause();
  }, [hasClip]);
  useEffect(
    () =>
      connection.onCue(({ name, practice }) => {
        const [player, url] = [clip.current, connection.snapshot().view?.game?.question?.audio];
        if (!player || practice) return;
        if (url && STARTS.includes(name)) {
          player.src = url;
          // A browser plays nothing until the page is clicked, and the board already says so.
          player.play().catch(() => {});
        } else if (STOPS.includes(name)) player.pause();
      }),
    [connection],
  );
  // biome-ignore lint/a11y/useMediaCaption: the clip is the question, and its words would be the answer.
  return silent ? null : <audio ref={clip} />;
}
