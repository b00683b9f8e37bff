import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { ToPage } from "../protocol/wire.ts";

const FINAL_TEXT_FRAME = 0x81;

/** A whole WebSocket text frame (RFC 6455, 5.2). A server does not mask, so one frame serves every page. */
export function frameOf(...parts: readonly Buffer[]): Buffer {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const head = Buffer.alloc(length < 126 ? 2 : length < 65_536 ? 4 : 10);
  head[0] = FINAL_TEXT_FRAME;
  head[1] = length < 126 ? length : length < 65_536 ? 126 : 127;
  if (head.length === 4) head.writeUInt16BE(length, 2);
  if (head.length === 10) head.writeUInt32BE(length, 6);
  return Buffer.concat([head, ...parts]);
}

export function frameFor(message: ToPage<unknown>): Buffer {
  return frameOf(Buffer.from(JSON.stringify(message)));
}

/** The sending side of one connection. Frames go straight to the socket, which is safe with compression off. */
export class Page {
  readonly #webSocket: WebSocket;
  readonly #socket: Duplex;
  readonly #backlogBytes: number;
  /** Called when a page that missed something has caught up. */
  caughtUp: () => void = () => {};
  #missed = false;

  constructor(webSocket: WebSocket, socket: Duplex, backlogBytes: number) {
    this.#webSocket = webSocket;
    this.#socket = socket;
    // "drain" comes only after the stream's own mark was passed.
    this.#backlogBytes = Math.max(backlogBytes, socket.writableHighWaterMark);
    socket.on("drain", () => {
      if (!this.#missed) return;
      this.#missed = false;
      this.caughtUp();
    });
  }

  get waitingBytes(): number {
    return this.#socket.writableLength;
  }

  /** For news that the next view replaces. A page that is behind goes without, and costs no memory. */
  offer(frame: Buffer): void {
    if (this.waitingBytes > this.#backlogBytes) this.#missed = true;
    else this.#write(frame);
  }

  tell(message: ToPage<never>): void {
    this.#write(frameFor(message));
  }

  #write(frame: Buffer): void {
    if (this.#webSocket.readyState === this.#webSocket.OPEN) this.#socket.write(frame);
  }
}
