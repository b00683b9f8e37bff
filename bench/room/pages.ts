import { once } from "node:events";
import { WebSocket } from "ws";
import { type FromPage, type Hello, SOCKET_PATH } from "../../src/protocol/wire.ts";
import { addressOf, type Child, sharedMs } from "./child.ts";

const BATCH = 100;
const PATIENCE_MS = 30_000;
const PING = Buffer.from('{"kind":"ping"');

/** One console, and then boards and phones with no seat, turn about. */
export interface Pages {
  /** Resolves once every page has had a message that holds `mark`, with the last one's time and the first text. */
  allHear(mark: string): Promise<{ at: number; text: string }>;
  /** Gives each message to the first board. */
  watch(listener: (text: string) => void): void;
  /** Each page but the phones asks for a beat this often, as in a browser, and at a moment of its own. */
  beatEvery(ms: number): void;
  close(): void;
}

function helloOf(index: number, key: string): Hello {
  if (index === 0) return { kind: "hello", role: "host", key };
  if (index % 2 === 1) return { kind: "hello", role: "board" };
  return { kind: "hello", role: "phone", token: String(index).padStart(16, "0") };
}

function say(socket: WebSocket, message: FromPage): void {
  socket.send(JSON.stringify(message));
}

export async function openPages(child: Child, count: number): Promise<Pages> {
  const sockets: WebSocket[] = [];
  const timers: NodeJS.Timeout[] = [];
  let hear = (_socket: WebSocket, _message: Buffer): void => {};

  async function open(index: number): Promise<WebSocket> {
    const socket = new WebSocket(addressOf(child, SOCKET_PATH));
    socket.on("message", (message: Buffer) => {
      if (message.length > 100 || !message.includes(PING)) hear(socket, message);
      else say(socket, { kind: "pong", id: JSON.parse(message.toString()).id, at: sharedMs() });
    });
    await once(socket, "open");
    say(socket, helloOf(index, child.key));
    await once(socket, "message");
    return socket;
  }

  while (sockets.length < count) {
    const batch = Array.from(
      { length: Math.min(BATCH, count - sockets.length) },
      (_, n) => sockets.length + n,
    );
    sockets.push(...(await Promise.all(batch.map(open))));
  }
  return {
    allHear(mark) {
      const [waiting, sought] = [new Set(sockets), Buffer.from(mark)];
      let first: Buffer | null = null;
      const heard = new Promise<{ at: number; text: string }>((resolve, reject) => {
        const limit = setTimeout(
          () => reject(new Error(`${waiting.size} pages never heard ${mark}`)),
          PATIENCE_MS,
        );
        hear = (socket, message) => {
          if (!message.includes(sought) || !waiting.delete(socket)) return;
          if (socket === sockets[1]) first = message;
          if (waiting.size > 0) return;
          resolve({ at: sharedMs(), text: String(first) });
          clearTimeout(limit);
        };
      });
      return Promise.race([heard, child.failed]);
    },
    watch: (listener) => void sockets[1]?.on("message", (message) => listener(String(message))),
    beatEvery(ms) {
      for (const [index, socket] of sockets.entries()) {
        if (helloOf(index, child.key).role === "phone") continue;
        const beat = (): void => say(socket, { kind: "beat" });
        const start = (): void => {
          beat();
          timers.push(setInterval(beat, ms));
        };
        timers.push(setTimeout(start, (ms * index) / count));
      }
    },
    close() {
      for (const timer of timers) clearTimeout(timer);
      for (const socket of sockets) socket.terminate();
    },
  };
}
