import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../../machines/rules/basics.ts";
import type { PublicView } from "../../protocol/views.ts";
import type { Connection } from "../shared/connection.ts";
import { useCountdown } from "../shared/countdown.ts";
import { useLook } from "../shared/look.ts";
import { type SoundPlayer, soundPlayer } from "../shared/sound/player.ts";
import { hopTune } from "../shared/sound/tunes.ts";
import { musicOf, soundtrack } from "./sounds.ts";

const TICKING_SECONDS = 3;

interface Sources {
  /** Without it the board stays silent, and opens no audio device. */
  readonly onCue: Connection<unknown>["onCue"] | undefined;
  readonly view: PublicView | null;
  readonly hop: Square | null;
  /** The light is on its way to a move's square. */
  readonly moving: boolean;
}

export function useSound({ onCue, view, hop, moving }: Sources): { blocked: boolean; hush(): void } {
  const player = useRef<SoundPlayer | null>(null);
  const [blocked, setBlocked] = useState(false);
  const game = view?.game ?? null;
  const { sounds } = useLook();
  const now = useRef({ game, moving, sounds });
  now.current = { game, moving, sounds };
  const [track] = useState(() =>
    soundtrack(
      (tune) => {
        player.current?.hush();
        player.current?.play(tune);
      },
      (tune) => Boolean(now.current.sounds[tune]?.file),
    ),
  );
  useLayoutEffect(() => onCue?.((cue) => track.hear(cue, now.current.game, now.current.moving)), [onCue]);
  useLayoutEffect(() => track.arrive(game), [moving]);
  useLayoutEffect(() => {
    player.current = onCue ? soundPlayer(setBlocked) : null;
    return () => player.current?.close();
  }, [onCue]);

  const volume = !view || view.settings.muted ? 0 : view.settings.volume;
  useLayoutEffect(() => player.current?.setVolume(volume), [volume, onCue]);
  useLayoutEffect(() => player.current?.use(sounds), [sounds, onCue]);
  const music = view && musicOf(view);
  useLayoutEffect(() => player.current?.loop(music), [music, onCue]);

  useLayoutEffect(() => {
    if (hop !== null) player.current?.play("hop", hopTune(hop));
  }, [hop]);

  const scan = view?.room.scan ? JSON.stringify(view.room.scan) : null;
  useLayoutEffect(() => {
    if (scan) player.current?.play("scan");
  }, [scan]);

  const seconds = useCountdown(game?.deadline ?? null, Boolean(game?.paused))?.seconds ?? 0;
  useLayoutEffect(() => {
    if (seconds > 0 && seconds <= TICKING_SECONDS) player.current?.play("tick");
  }, [seconds]);

  return { blocked: blocked && volume > 0, hush: useCallback(() => player.current?.hush(), []) };
}
