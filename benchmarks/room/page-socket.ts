import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { frameOf } from "../../src/server/page.ts";

const END_OF_HEADERS = "\r\n\r\n";
const [TEXT, PING, PONG] = [0x81, 0x89, 0x8a];
const MASKED = 0x80;
/** A client must mask what it sends. This mask leaves the bytes as they are. */
const NO_MASK = Buffer.alloc(4);
const NOTHING = Buffer.alloc(0);
const shared = Buffer.alloc(256 * 1024);

export interface PageSocket {
  send(text: string): void;
  close(): void;
}

function masked(opcode: number, payload: Buffer): Buffer {
  const head = frameOf(payload).subarray(0, payload.length > 0 ? -payload.length : undefined);
  head.writeUInt16BE((opcode << 8) | MASKED | head.readUInt8(1));
  return Buffer.concat([head, NO_MASK, payload]);
}

/** Where the payload of the first frame lies, or null until the whole frame is there. */
function payloadOf(bytes: Buffer): [start: number, end: number] | null {
  const short = bytes[1] ?? 0;
  const start = short < 126 ? 2 : short === 126 ? 4 : 10;
  if (bytes.length < start) return null;
  const end = start + (short < 126 ? short : short === 126 ? bytes.readUInt16BE(2) : bytes.readUInt32BE(6));
  return end <= bytes.length ? [start, end] : null;
}

/**
 * A WebSocket client that reads into one buffer for all pages, so a message is valid only during `hear`. One process
 * stands in for a whole room, and with `ws` it reads more slowly than a server writes: it would time itself.
 */
export function openPageSocket(address: URL, hear: (message: Buffer) => void): Promise<PageSocket> {
  return new Promise((resolve, reject) => {
    let isOpen = false;
    let unread = NOTHING;

    function afterHandshake(bytes: Buffer): Buffer {
      const end = bytes.indexOf(END_OF_HEADERS);
      if (end < 0) return bytes;
      isOpen = bytes.includes("HTTP/1.1 101");
      if (!isOpen) reject(new Error(`A page was turned away: ${bytes}`));
      resolve({
        send: (text) => void socket.write(masked(TEXT, Buffer.from(text))),
        close: () => socket.destroy(),
      });
      return bytes.subarray(end + END_OF_HEADERS.length);
    }

    function read(length: number): boolean {
      let bytes: Buffer = shared.subarray(0, length);
      if (unread.length > 0) bytes = Buffer.concat([unread, bytes]);
      if (!isOpen) bytes = afterHandshake(bytes);
      for (let place = isOpen && payloadOf(bytes); place; place = payloadOf(bytes)) {
        const payload = bytes.subarray(...place);
        if (bytes[0] === TEXT) hear(payload);
        if (bytes[0] === PING) socket.write(masked(PONG, payload));
        bytes = bytes.subarray(place[1]);
      }
      unread = bytes.length > 0 ? Buffer.from(bytes) : NOTHING;
      return true;
    }

    const { hostname: host, port, pathname } = address;
    const socket = connect({
      host,
      port: Number(port),
      noDelay: true,
      onread: { buffer: shared, callback: read },
    });
    socket.on("error", reject);
    const request = [
      `GET ${pathname} HTTP/1.1`,
      `Host: ${address.host}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
    ];
    socket.write(request.join("\r\n") + END_OF_HEADERS);
  });
}
