import type { SoundName } from "../../../protocol/sound-names.ts";

export interface Note {
  readonly atS: number;
  readonly forS: number;
  /** MIDI note numbers: 60 is middle C. The note slides from the first to the second. */
  readonly pitch: readonly [number, number];
  readonly voice: "bell" | "brass" | "reed" | "soft";
  readonly level: number;
}

type Voice = Note["voice"];

function slide(voice: Voice, atS: number, forS: number, from: number, to: number, level = 1): Note {
  return { atS, forS, pitch: [from, to], voice, level };
}

/** One note after another. The last rings on for `ringS`. */
function run(voice: Voice, atS: number, stepS: number, pitches: number[], ringS = stepS * 2): Note[] {
  return pitches.map((pitch, index) =>
    slide(voice, atS + index * stepS, index === pitches.length - 1 ? ringS : stepS * 1.3, pitch, pitch),
  );
}

function chord(voice: Voice, atS: number, forS: number, pitches: number[]): Note[] {
  return pitches.map((pitch) => slide(voice, atS, forS, pitch, pitch, 1.4 / pitches.length));
}

function drum(atS: number): Note {
  return slide("soft", atS, 0.22, 55, 26, 1.3);
}

/** The Whammy's snigger. */
function laugh(atS: number): Note[] {
  return [84, 83, 81, 79, 76].map((pitch, index) =>
    slide("reed", atS + index * 0.13, 0.1, pitch, pitch - 5, 0.7),
  );
}

const buzz = (root: number): Note[] => [...chord("reed", 0, 0.5, [root, root + 7]), drum(0)];

const PENTATONIC = [0, 2, 4, 7, 9];

export const TUNES = {
  round: [
    ...run("brass", 0, 0.13, [60, 65, 69, 67, 70]),
    ...chord("brass", 0.7, 0.9, [53, 65, 69, 72]),
    drum(0.7),
  ],
  roundOver: [
    ...chord("brass", 0, 0.25, [58, 65, 74]),
    ...chord("brass", 0.28, 0.25, [60, 67, 76]),
    ...chord("brass", 0.56, 1, [50, 62, 69, 78]),
    drum(0.56),
  ],
  ready: [slide("soft", 0, 0.25, 55, 67, 0.6)],
  question: run("bell", 0, 0.09, [72, 79], 0.5),
  open: chord("bell", 0, 0.4, [84, 91]),
  buzz1: buzz(57),
  buzz2: buzz(62),
  buzz3: buzz(66),
  // Six pitches alone are too many to tell apart, so these differ in their shape too.
  buzz4: [...chord("brass", 0, 0.15, [52, 59]), ...chord("brass", 0.18, 0.35, [52, 59]), drum(0)],
  buzz5: [slide("reed", 0, 0.45, 59, 71, 0.7), slide("reed", 0, 0.45, 66, 78, 0.7), drum(0)],
  buzz6: [...run("reed", 0, 0.07, [76, 71, 76, 71, 76, 71]), drum(0)],
  answered: run("soft", 0, 0.07, [67, 62]),
  choices: run("bell", 0, 0.1, [65, 69, 72], 0.4),
  pick: [slide("soft", 0, 0.12, 72, 79)],
  scan: [slide("soft", 0, 0.08, 76, 76, 0.6)],
  tick: [slide("bell", 0, 0.06, 88, 86, 0.6)],
  timeUp: run("reed", 0, 0.2, [50, 45], 0.45),
  suspense: [...chord("soft", 0, 1, [48, 55, 58]), drum(0), drum(0.25)],
  right: [...run("bell", 0, 0.08, [76, 79, 84, 88], 0.8), ...chord("soft", 0.24, 0.7, [60, 67])],
  wrong: [...chord("brass", 0, 0.25, [51, 57]), ...chord("brass", 0.28, 0.6, [48, 54])],
  tally: [
    ...run("brass", 0, 0.09, [55, 57, 59, 62, 64, 67]),
    ...chord("brass", 0.6, 0.7, [55, 62, 71]),
    drum(0.6),
  ],
  turn: run("soft", 0, 0.12, [62, 69], 0.35),
  pass: [slide("soft", 0, 0.4, 84, 55), drum(0.4), ...chord("reed", 0.4, 0.3, [50, 56])],
  spin: [slide("brass", 0, 0.25, 48, 72, 0.6)],
  move: [drum(0), ...run("bell", 0.1, 0.07, [67, 71, 74, 77, 81, 84])],
  offer: [drum(0), ...run("bell", 0.1, 0.16, [74, 70, 77], 0.6)],
  cash: [drum(0), ...run("bell", 0.05, 0.07, [79, 84, 91], 0.7)],
  extraSpin: [
    drum(0),
    ...run("bell", 0.05, 0.07, [79, 84, 91]),
    ...run("soft", 0.4, 0.06, [72, 76, 79, 84], 0.5),
  ],
  prize: [
    drum(0),
    ...run("bell", 0.05, 0.08, [74, 78, 81, 85, 86, 90], 0.9),
    ...chord("soft", 0.4, 0.9, [62, 69]),
  ],
  relief: [slide("soft", 0, 0.5, 60, 84), ...chord("bell", 0.5, 0.8, [76, 84])],
  bigWin: [
    drum(0),
    ...run("brass", 0, 0.11, [62, 67, 71, 69, 74]),
    ...chord("brass", 0.6, 1.1, [55, 67, 71, 79]),
    ...run("bell", 0.6, 0.07, [86, 91, 95, 91, 95, 98], 0.8),
    drum(0.6),
  ],
  whammy: [drum(0), slide("brass", 0, 0.8, 58, 34), slide("reed", 0, 0.8, 64, 39, 0.6), ...laugh(1.5)],
  out: [drum(0), ...run("brass", 0, 0.35, [55, 51, 48]), slide("brass", 1.2, 1.2, 47, 23), ...laugh(2.3)],
  winner: [
    ...run("brass", 0, 0.14, [65, 69, 72, 69, 74, 72, 77]),
    ...chord("brass", 1.1, 0.3, [58, 70, 74]),
    ...chord("brass", 1.45, 0.3, [60, 72, 76]),
    ...chord("brass", 1.8, 1.8, [53, 65, 72, 81]),
    ...run("bell", 1.8, 0.09, [77, 81, 84, 89, 93, 96], 1.2),
    ...[0, 1.1, 1.45, 1.8].map(drum),
  ],
  noWinner: [...run("soft", 0, 0.4, [64, 60, 57, 52], 1), ...laugh(1.9)],
  pause: run("soft", 0, 0.14, [69, 64, 57], 0.4),
  resume: run("soft", 0, 0.1, [57, 64, 69], 0.35),
  attract: [...run("bell", 0, 0.12, [77, 72, 69, 72]), ...chord("soft", 0.48, 0.9, [53, 65, 69])],
  hop: hopTune(1),
  // Silent, until a show brings a file.
  clip: [],
  trim: [],
} satisfies Record<SoundName, readonly Note[]>;

/** Each square has a note of one scale, so that every path of the light is a tune. */
export function hopTune(square: number): Note[] {
  const degree = (square - 1) % (PENTATONIC.length * 2);
  const pitch =
    65 + 12 * Math.floor(degree / PENTATONIC.length) + (PENTATONIC[degree % PENTATONIC.length] ?? 0);
  return [slide("bell", 0, 0.14, pitch, pitch, 0.6), slide("soft", 0, 0.1, pitch - 24, pitch - 24, 0.5)];
}
