import type { Board } from "johnny-five";
import pixel, { type Strip } from "node-pixel";
import { RING_PIN } from "./prop.ts";

/** Changes no colour. At exactly 1, node-pixel prints a notice. */
const GAMMA = 1.0001;

/** The real node-pixel, writing to `write` in place of a port. */
export function nodePixelStrip(length: number, write: (bytes: Uint8Array) => void): Strip {
  const board = { io: { firmware: {}, transport: { write } } } as unknown as Board;
  return new pixel.Strip({
    board,
    controller: "FIRMATA",
    data: RING_PIN,
    length,
    gamma: GAMMA,
    skip_firmware_check: true,
  });
}
