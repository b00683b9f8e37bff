import { type FromPage, type Hello, SOCKET_PATH } from "../../src/protocol/wire.ts";
import { addressOf, type Child, sharedMs } from "./child.ts";
import { openPageSocket, type PageSocket } from "./page-socket.ts";

const BATCH = 100;
const FIRST_BOARD = 1;
const PATIENCE_MS = 30_000;
const PING = Buffer.from('{"kind":"ping"');

interface Heard {
  readonly at: number;
  readonly firstAt: number;
  readonly text: string;
}

/** One console, and then boards and phones with no seat, turn about. */
export interface Pages {
  /** Resolves once every page has had a message that holds `mark`, with the last one's time, the first one's, and the first text. */
  allHear(mark: string): Promise<Heard>;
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

function say(socket: PageSocket, message: FromPage): void {
  socket.send(JSON.stringify(message));
}

export async function openPages(child: Child, count: number): Promise<Pages> {
  const sockets: PageSocket[] = [];
  const timers: NodeJS.Timeout[] = [];
  const address = new URL(addressOf(child, SOCKET_PATH));
  let hear = (_index: number, _message: Buffer): void => {};
  let watcher: ((text: string) => void) | null = null;

  async function open(index: number): Promise<PageSocket> {
    let greeted = (): void => {};
    const socket = await openPageSocket(address, (message) => {
      greeted();
      if (index === FIRST_BOARD) watcher?.(String(message));
      if (message.length > 100 || !message.includes(PING)) hear(index, message);
      else say(socket, { kind: "pong", id: JSON.parse(message.toString()).id, at: sharedMs() });
    });
    say(socket, helloOf(index, child.key));
    await new Promise<void>((resolve) => (greeted = resolve));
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
      const [waiting, sought] = [new Set(sockets.keys()), Buffer.from(mark)];
      let text = "";
      let firstAt: number | null = null;
      const heard = new Promise<Heard>((resolve, reject) => {
        const limit = setTimeout(
          () => reject(new Error(`${waiting.size} pages never heard ${mark}`)),
          PATIENCE_MS,
        );
        hear = (index, message) => {
          if (!message.includes(sought) || !waiting.delete(index)) return;
          firstAt ??= sharedMs();
          if (index === FIRST_BOARD) text = String(message);
          if (waiting.size > 0) return;
          resolve({ at: sharedMs(), firstAt, text });
          clearTimeout(limit);
        };
      });
      return Promise.race([heard, child.failed]);
    },
    watch(listener) {
      watcher = listener;
    },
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
      for (const socket of sockets) socket.close();
    },
  };
}
