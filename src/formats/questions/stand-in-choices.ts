import type { Choice } from "../../../machines/rules/position.ts";

/** For a score sheet or a simulation, which knows who was right but not what was asked. */
export const STAND_IN_CHOICES: readonly Choice[] = [
  { text: "right", right: true },
  { text: "wrong", right: false },
];
