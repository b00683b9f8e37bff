import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../../machines/rules/basics.ts";
import type { PublicView } from "../../protocol/views.ts";
import { useCountdown } from "../shared/countdown.ts";
import { type SoundPlayer, soundPlayer } from "../shared/sound/player.ts";
import { hopTune } from "../shared/sound/tunes.ts";
import { cueOf } from "./sounds.ts";

const TICKING_SECONDS = 3;

/** Plays what happens in a view. With no view it stays silent, and opens no audio device. */
export function useSound(view: PublicView | null, hop: Square | null): { blocked: boolean; hush(): void } {
  const player = useRef<SoundPlayer | null>(null);
  const [blocked, setBlocked] = useState(false);
  const wanted = view !== null;
  useLayoutEffect(() => {
    player.current = wanted ? soundPlayer(setBlocked) : null;
    return () => player.current?.close();
  }, [wanted]);

  const volume = !view || view.settings.muted ? 0 : view.settings.volume;
  useLayoutEffect(() => player.current?.setVolume(volume), [volume]);

  const cue = view && cueOf(view);
  const lastMoment = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    // A page that opens in the middle of a moment has missed its start.
    if (lastMoment.current !== undefined && cue?.tune) {
      player.current?.hush();
      player.current?.play(cue.tune);
    }
    lastMoment.current = cue?.moment;
  }, [cue?.moment]);

  useLayoutEffect(() => {
    if (hop !== null) player.current?.play(hopTune(hop));
  }, [hop]);

  const scan = view?.room.scan ? JSON.stringify(view.room.scan) : null;
  useLayoutEffect(() => {
    if (scan) player.current?.play("scan");
  }, [scan]);

  const seconds = useCountdown(view?.game?.deadline ?? null, Boolean(view?.game?.paused))?.seconds ?? 0;
  useLayoutEffect(() => {
    if (seconds > 0 && seconds <= TICKING_SECONDS) player.current?.play("tick");
  }, [seconds]);

  return { blocked: blocked && volume > 0, hush: useCallback(() => player.current?.hush(), []) };
}
