// `bigboard/rig`: the buttons and the ring, with an Arduino, an emulated one or none.
export type { Button, RigStatus } from "../protocol/rig-status.ts";
export { type OpenRig, openRig, type RigOptions } from "../rig/open-rig.ts";
export type { BuzzRuling, BuzzWindow, Press, Rig, Scene, SpinRuling, SpinWindow } from "../rig/rig.ts";
export { DEFAULT_RIG_FILE, type RigFile, readRigFile } from "../rig/rig-file.ts";
export { type Clock, systemClock } from "../system/clock.ts";
export { secureRandom } from "../system/random.ts";
