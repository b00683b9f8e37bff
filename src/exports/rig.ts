// `bigboard/rig`: the buttons and the ring, with an Arduino, an emulated one or none.
import * as rigs from "../rig/open-rig.ts";
import type { Rig as WholeRig } from "../rig/rig.ts";
import * as rigFiles from "../rig/rig-file.ts";
import { program } from "../words/en/program.ts";

export type { Button, RigStatus } from "../protocol/rig-status.ts";
export { scoreLine } from "../protocol/score-line.ts";
export type { OpenRig } from "../rig/open-rig.ts";
export type {
  BuzzRuling,
  BuzzWindow,
  Press,
  Scene,
  SpareBoard,
  SpinFaces,
  SpinRuling,
  SpinWindow,
} from "../rig/rig.ts";
export { DEFAULT_RIG_FILE, type RigFile } from "../rig/rig-file.ts";
export { type Clock, systemClock } from "../system/clock.ts";
export { secureRandom } from "../system/random.ts";

type Extras = "showDigits" | "cue";

/** A program's own rig needs no displays and no effects. What `openRig` gives has both. */
export type Rig = Omit<WholeRig, Extras> & Partial<Pick<WholeRig, Extras>>;

export type RigOptions = Omit<rigs.RigOptions, "words">;

/** Rejects when a named port cannot be opened, or holds a board that cannot be used. */
export function openRig(options: RigOptions): Promise<rigs.OpenRig> {
  return rigs.openRig({ ...options, words: program });
}

/** With `optional`, a file that does not exist stands for the default wiring. */
export function readRigFile(path: string, options: { optional?: boolean } = {}): rigFiles.RigFile {
  return rigFiles.readRigFile(program, path, options);
}
