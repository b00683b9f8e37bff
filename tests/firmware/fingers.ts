import { BUZZER_PINS, LAMP_PINS, STOP_PINS } from "../../benchmarks/rig/prop.ts";

export const MS = 1000;
export const buzzer = (seat) => BUZZER_PINS[seat - 1];
export const stopButton = (seat) => STOP_PINS[seat - 1];
export const litLamps = (board) => [1, 2, 3].filter((seat) => board.isHigh(LAMP_PINS[seat - 1]));

/** Plans a clean press that begins `afterUs` from now. Returns when that is. */
export function tap(board, pin, afterUs = 0, forUs = 30 * MS) {
  const atUs = board.nowUs() + afterUs;
  board.at(atUs, () => board.setSwitch(pin, true));
  board.at(atUs + forUs, () => board.setSwitch(pin, false));
  return atUs;
}

export const ofKind = (host, kind) => host.reports.filter((report) => report.kind === kind);

export function framesOf(board) {
  const frames = [];
  board.onFrame((frame) => frames.push(frame));
  return frames;
}
