import type { Note } from "./tunes.ts";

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
