import { EventEmitter } from "node:events";
import firmata, { type Firmata } from "firmata";
import five, { type Board } from "johnny-five";
import pixel, { type Strip } from "node-pixel";
import type { Port } from "../ports/port.ts";

export const REPORT_VERSION = Uint8Array.of(0xf9);
export const QUERY_FIRMWARE = Uint8Array.of(0xf0, 0x79, 0xf7);

/** node-pixel prints a notice at a gamma of exactly 1. This one changes no level. */
const LINEAR_GAMMA = 1.0001;

/** firmata-io on a port. It hears only what it is given, so its owner decides when to stop listening. */
export interface FirmataLine {
  readonly io: Firmata;
  hear(bytes: Uint8Array): void;
}

export function firmataLine(port: Port): FirmataLine {
  const transport = Object.assign(new EventEmitter(), { write: (bytes: Uint8Array) => port.write(bytes) });
  // The capability list is too long to survive a poor line, and the handshake does its own asking.
  const io = new firmata.Firmata(transport, { skipCapabilities: true });
  clearTimeout(io.reportVersionTimeoutId);
  return {
    io,
    hear(bytes) {
      try {
        transport.emit("data", bytes);
      } catch {
        // firmata-io trusts what it hears, and throws on some damaged messages.
        io.buffer.length = 0;
      }
    },
  };
}

/** `io` must be ready. */
export function fiveBoard(io: EventEmitter): Board {
  const board = new five.Board({ io, repl: false, sigint: false, debug: false });
  // johnny-five keeps every board for good, and each reconnection makes a new one.
  five.Board.cache.splice(five.Board.cache.indexOf(board), 1);
  return board;
}

export function pixelStrip(board: Board, pin: number, leds: number): Strip {
  return new pixel.Strip({
    board,
    controller: "FIRMATA",
    data: pin,
    length: leds,
    gamma: LINEAR_GAMMA,
    skip_firmware_check: true,
  });
}
