import { type Note, TUNES, type TuneName } from "./tunes.ts";

/** Each level leaves room for a chord and a drum together without clipping. */
const VOICES: Readonly<Record<Note["voice"], { wave: OscillatorType; cutoffHz: number; level: number }>> = {
  bell: { wave: "triangle", cutoffHz: 9000, level: 0.26 },
  brass: { wave: "sawtooth", cutoffHz: 2400, level: 0.19 },
  reed: { wave: "square", cutoffHz: 1800, level: 0.15 },
  soft: { wave: "sine", cutoffHz: 4000, level: 0.28 },
};
const ATTACK_S = 0.008;
const SILENT = 0.001;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

export function playNotes(audio: BaseAudioContext, out: AudioNode, notes: readonly Note[]): void {
  for (const { atS, forS, pitch, voice, level: share } of notes) {
    const { wave, cutoffHz, level } = VOICES[voice];
    const start = audio.currentTime + atS;
    const tone = new OscillatorNode(audio, { type: wave });
    tone.frequency.setValueAtTime(hertz(pitch[0]), start);
    tone.frequency.exponentialRampToValueAtTime(hertz(pitch[1]), start + forS);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level * share, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(level * share * 0.4, start + forS * 0.7);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + forS);
    tone
      .connect(new BiquadFilterNode(audio, { frequency: cutoffHz }))
      .connect(envelope)
      .connect(out);
    tone.start(start);
    tone.stop(start + forS);
  }
}

export interface SoundPlayer {
  play(tune: TuneName | readonly Note[]): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  /** Cuts short whatever is playing. */
  hush(): void;
  close(): void;
}

/** A browser makes no sound until the page is clicked. `blocked` is told whether that is still to come. */
export function soundPlayer(blocked: (isBlocked: boolean) => void = () => {}): SoundPlayer {
  const audio = new AudioContext();
  const master = new GainNode(audio);
  master.connect(audio.destination);
  let playing = new GainNode(audio);
  playing.connect(master);

  const closing = new AbortController();
  const { signal } = closing;
  const report = (): void => blocked(audio.state !== "running");
  audio.addEventListener("statechange", report, { signal });
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => void audio.resume(), { signal, capture: true });
  }
  report();

  return {
    play(tune) {
      // Notes given to a blocked player would all sound at the first click.
      if (audio.state !== "running" || master.gain.value === 0) return;
      playNotes(audio, playing, typeof tune === "string" ? TUNES[tune] : tune);
    },
    setVolume(volume) {
      // Squared, because loudness is heard on a curve.
      master.gain.value = volume ** 2;
    },
    hush() {
      playing.gain.setTargetAtTime(0, audio.currentTime, 0.02);
      playing = new GainNode(audio);
      playing.connect(master);
    },
    close() {
      closing.abort();
      void audio.close();
    },
  };
}
