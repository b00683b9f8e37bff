/** The moments that a show may give a sound of its own, by the part of the game that they belong to. */
export const SOUNDS = {
  show: ["round", "roundOver", "winner", "noWinner", "pause", "resume", "attract", "trim"],
  questions: [
    "ready",
    "question",
    "clip",
    "open",
    "answered",
    "choices",
    "pick",
    "tick",
    "timeUp",
    "suspense",
    "right",
    "wrong",
    "tally",
  ],
  buzzers: ["buzz1", "buzz2", "buzz3", "buzz4", "buzz5", "buzz6"],
  board: [
    "turn",
    "pass",
    "spin",
    "hop",
    "move",
    "offer",
    "scan",
    "cash",
    "extraSpin",
    "prize",
    "bigWin",
    "relief",
    "whammy",
    "out",
  ],
} as const;

/** Each loops while its part of the show lasts. There is none until a show brings its own. */
export const MUSIC = ["attractMusic", "thinkingMusic", "spinMusic", "winnerMusic"] as const;

export type SoundName = (typeof SOUNDS)[keyof typeof SOUNDS][number];
export type MusicName = (typeof MUSIC)[number];

export function isMusic(name: string): name is MusicName {
  return MUSIC.some((music) => music === name);
}
