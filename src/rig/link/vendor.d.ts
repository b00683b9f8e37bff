// The parts of three untyped packages that the link uses.

declare module "firmata" {
  import { EventEmitter } from "node:events";

  export class Firmata extends EventEmitter {
    constructor(transport: EventEmitter, options: { skipCapabilities: boolean });
    readonly MODES: { readonly OUTPUT: number; readonly PULLUP: number };
    readonly isReady: boolean;
    readonly firmware: { readonly name?: string };
    readonly version: { readonly major?: number; readonly minor?: number };
    readonly reportVersionTimeoutId: NodeJS.Timeout;
    readonly buffer: number[];
    analogPins: number[];
    reset(): void;
  }

  const firmata: { Firmata: typeof Firmata };
  export default firmata;
}

declare module "johnny-five" {
  import type { EventEmitter } from "node:events";

  export interface Board {
    pinMode(pin: number, mode: number): void;
    digitalWrite(pin: number, level: number): void;
    analogWrite(pin: number, duty: number): void;
    digitalRead(pin: number, listener: (level: number) => void): void;
    sysexCommand(message: number[]): void;
  }

  export interface Relay {
    close(): void;
    open(): void;
  }

  const five: {
    Relay: new (options: { board: Board; pin: number; type: "NO" | "NC" }) => Relay;
    Board: {
      new (options: { io: EventEmitter; repl: false; sigint: false; debug: false }): Board;
      readonly cache: Board[];
    };
  };
  export default five;
}

declare module "node-pixel" {
  import type { Board } from "johnny-five";

  export interface Strip {
    pixel(address: number): { color(rgb: number[]): void };
    color(rgb: number[]): void;
    show(): void;
  }

  const pixel: {
    Strip: new (options: {
      board: Board;
      controller: "FIRMATA";
      data: number;
      length: number;
      gamma: number;
      skip_firmware_check: true;
    }) => Strip;
  };
  export default pixel;
}
