import { type Agenda, CYCLES_PER_US } from "./agenda.ts";

/** A pin that keeps still for this long makes no tone. It is half a wave of 250 Hz. */
const SILENT_CYCLES = 2000 * CYCLES_PER_US;
/** Half the step between two pitches that a timer can make at a 64th of the clock. */
const SAME_PITCH_CYCLES = 32;

/** A tone begins, or with 0 Hz, silence. */
export interface Tone {
  readonly hz: number;
  readonly atUs: number;
}

/** A piezo on a pin: it hears a pitch in two half waves of one length. Call the result at each edge. */
export function piezo(agenda: Agenda, heard: (tone: Tone) => void): (cycle: number) => void {
  let edgeCycle = Number.NEGATIVE_INFINITY;
  let [lastSpan, sounding] = [0, 0];
  const differ = (a: number, b: number) => !(Math.abs(a - b) < SAME_PITCH_CYCLES);

  function awaitSilence(): void {
    const since = edgeCycle;
    agenda.add(since + SILENT_CYCLES, () => {
      if (edgeCycle !== since) return awaitSilence();
      sounding = 0;
      heard({ hz: 0, atUs: since / CYCLES_PER_US });
    });
  }

  return (cycle) => {
    const span = cycle - edgeCycle;
    edgeCycle = cycle;
    if (span < SILENT_CYCLES && !differ(span, lastSpan) && differ(span, sounding)) {
      if (sounding === 0) awaitSilence();
      sounding = span;
      const wave = span + lastSpan;
      heard({ hz: Math.round((CYCLES_PER_US * 1e6) / wave), atUs: (cycle - wave) / CYCLES_PER_US });
    }
    lastSpan = span;
  };
}
