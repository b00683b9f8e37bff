import type { Look, OwnSound } from "../../../protocol/look.ts";
import { PLAIN_SOUND } from "../../../protocol/plain-look.ts";
import { isMusic, type MusicName, type SoundName } from "../../../protocol/sound-names.ts";
import { mediaUrl } from "../look.ts";
import { playNotes } from "./synth.ts";
import { type Note, TUNES } from "./tunes.ts";

type Name = SoundName | MusicName;

export interface SoundPlayer {
  /** Call it from a click. Resolves once the player can be heard. */
  awake(): Promise<void>;
  /** The show's own files, and each sound's share of the volume. Files are fetched now, to be ready. */
  use(sounds: Look["sounds"]): void;
  /** Plays the show's own file, or else `notes`, which are our tune of that name unless given. */
  play(name: SoundName, notes?: readonly Note[]): void;
  /** Loops this music in place of any other. */
  loop(name: MusicName | null): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  /** Cuts short every sound but the music. */
  hush(): void;
  close(): void;
}

const MUSIC_FADE_S = 0.15;

/** Squared, because loudness is heard on a curve. */
const gainOf = (volume: number): number => volume ** 2;

/** A browser makes no sound until the page is clicked. `blocked` is told whether that is still to come. */
export function soundPlayer(blocked: (isBlocked: boolean) => void = () => {}): SoundPlayer {
  const audio = new AudioContext();
  const master = new GainNode(audio);
  master.connect(audio.destination);
  const channel = (): GainNode => {
    const node = new GainNode(audio);
    node.connect(master);
    return node;
  };
  let effects = channel();
  let sounds: Look["sounds"] = {};
  /** By name, since two names may share a file and sound together. Clips stream, so a long one costs no memory. */
  const clips = new Map<Name, { file: string; element: HTMLAudioElement; level: GainNode }>();
  let music: MusicName | null = null;

  const own = (name: Name): OwnSound => sounds[name] ?? PLAIN_SOUND;

  /** Brings every clip's level, and the music, into line with what is wanted. */
  function follow(): void {
    for (const [name, { element, level }] of clips) {
      const gain = gainOf(own(name).volume);
      if (!isMusic(name)) level.gain.value = gain;
      else if (name !== music) element.pause();
      else if (!element.paused) level.gain.setTargetAtTime(gain, audio.currentTime, MUSIC_FADE_S);
      else if (audio.state === "running") {
        level.gain
          .setValueAtTime(0, audio.currentTime)
          .setTargetAtTime(gain, audio.currentTime, MUSIC_FADE_S);
        element.currentTime = 0;
        element.play().catch(() => {});
      }
    }
  }

  const closing = new AbortController();
  const { signal } = closing;
  function report(): void {
    blocked(audio.state !== "running");
    follow();
  }
  audio.addEventListener("statechange", report, { signal });
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => void audio.resume(), { signal, capture: true });
  }
  report();

  function use(wanted: Look["sounds"]): void {
    sounds = wanted;
    for (const [name, { file, element, level }] of clips) {
      if (own(name).file === file) continue;
      element.pause();
      level.disconnect();
      clips.delete(name);
    }
    for (const name of Object.keys(sounds) as Name[]) {
      const { file } = own(name);
      if (!file || clips.has(name)) continue;
      const element = Object.assign(new Audio(mediaUrl(file)), { loop: isMusic(name) });
      const level = channel();
      audio.createMediaElementSource(element).connect(level);
      clips.set(name, { file, element, level });
    }
    follow();
  }

  return {
    awake: () => audio.resume(),
    use,
    play(name, notes = TUNES[name]) {
      // Notes given to a blocked player would all sound at the first click.
      if (audio.state !== "running" || master.gain.value === 0) return;
      const element = clips.get(name)?.element;
      if (element && !element.error) {
        element.currentTime = 0;
        // A hush before it has begun rejects this.
        element.play().catch(() => {});
      } else {
        const { volume } = own(name);
        playNotes(
          audio,
          effects,
          notes
            .map((note) => ({ ...note, level: note.level * gainOf(volume) }))
            .filter(({ level }) => level > 0),
        );
      }
    },
    loop(name) {
      music = name;
      follow();
    },
    setVolume(volume) {
      master.gain.value = gainOf(volume);
    },
    hush() {
      effects.gain.setTargetAtTime(0, audio.currentTime, 0.02);
      effects = channel();
      for (const [name, { element }] of clips) if (!isMusic(name)) element.pause();
    },
    close() {
      closing.abort();
      use({});
      void audio.close();
    },
  };
}
