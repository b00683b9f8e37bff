import { decimal } from "../grammar.ts";

/** What `bigboard doctor` prints, beside the bench's own words. */
export const doctorWords = {
  marks: { ok: "ok", warning: "warning", fault: "FAULT" },
  soundRigFile: (path: string) => `The rig file ${path} is sound.`,
  noRigFile: (path: string) => `There is no rig file at ${path} yet, so the default wiring applies.`,
  portFree: (path: string) => `${path} is free, and you may open it.`,
  addBench: "Add --bench to check the LEDs, lamps and buttons.",
  howToAnswer: "Type an answer and press Enter. Type q to leave without saving.",
  typeNumber: (least: number, most: number, usual: number | undefined) =>
    usual === undefined ? `Type ${least} to ${most}.` : `Type ${least} to ${most}, or Enter for ${usual}.`,
  press: (pin: string, button: string, count: number, bounceMs: number) =>
    `${pin}: ${button}, press ${count}, bounce ${decimal(bounceMs, 1)} ms`,
};
