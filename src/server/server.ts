import { once } from "node:events";
import { createServer, IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type ServerOptions as SocketOptions, WebSocketServer } from "ws";
import type { Store } from "../engine/store/store.ts";
import type { NetworkAddress } from "../protocol/phones.ts";
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from "../protocol/wire.ts";
import { type Cancel, type Clock, systemClock } from "../system/clock.ts";
import { causeOf, errorCode, UserError } from "../system/user-error.ts";
import type { Words } from "../words/catalogues.ts";
import { networkAddresses } from "./addresses.ts";
import { Audience } from "./audience.ts";
import type { ServerContext } from "./context.ts";
import { foreignness } from "./guard.ts";
import { httpListener } from "./http.ts";
import { openHostKey } from "./key.ts";
import { LIMITS, type Limits, turnstile, Visitors } from "./limits.ts";
import { Page } from "./page.ts";
import { PictureWait } from "./picture-wait.ts";
import { SocketSession } from "./socket-session.ts";

/** A Pi's Wi-Fi comes up after the show does, and a laptop changes networks. */
const NETWORK_CHECK_MS = 5000;
const EVERY_ADDRESS = "0.0.0.0";
/** A near port is the same one at the next start, so open pages and bookmarks still work. After these, any will do. */
const NEAR_PORTS = 10;
const LAST_PORT = 65_535;
const CLOSE_HANDSHAKE_MS = 2000;
const REQUEST_TIMEOUT_MS = 20_000;
/** A whole room reconnects at once after a restart. */
const CONNECTION_QUEUE = 4096;

export interface ServerOptions {
  readonly show: ServerContext["show"] & { readonly store: Store };
  readonly words: Words;
  /** 0 takes a free port. */
  readonly port: number;
  /** A port that cannot be had is no error: the next free one is taken. */
  readonly orNextPort?: boolean;
  /** The built pages. */
  readonly webRoot: string;
  /** The one IPv4 address to listen on. Left out, all of this computer's. */
  readonly bind?: string;
  /** Times the connections, not the game. */
  readonly clock?: Clock;
  readonly limits?: Partial<Limits>;
  readonly addresses?: () => readonly NetworkAddress[];
  readonly fault?: (error: unknown) => void;
}

export interface RunningServer {
  /** `host` and `rig` carry the key. */
  readonly urls: {
    readonly board: string;
    readonly host: string;
    readonly join: string;
    readonly rig: string;
  };
  readonly key: string;
  close(): Promise<void>;
}

/** Node gives up a request at any Upgrade header. Java and `curl --http2` offer one, and expect a plain answer. */
class PlainUnlessWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === "websocket";
  }
  set upgrade(_offered: boolean) {}
}

function turnAway(socket: Duplex, status: number, error: string): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    "Content-Type: text/plain; charset=utf-8",
    `Content-Length: ${Buffer.byteLength(error)}`,
  ];
  socket.on("error", () => socket.destroy());
  socket.end(`${head.join("\r\n")}\r\n\r\n${error}`, () => socket.destroy());
}

function acceptPages(server: Server, context: ServerContext, audience: Audience): void {
  const options: SocketOptions & { closeTimeout: number } = {
    noServer: true,
    clientTracking: false,
    perMessageDeflate: false,
    maxPayload: MAX_MESSAGE_BYTES,
    closeTimeout: CLOSE_HANDSHAKE_MS,
    // One message from each page in turn, however many it has sent.
    allowSynchronousEvents: false,
  };
  const webSockets = new WebSocketServer(options);
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const foreign = foreignness(context.words, request.headers);
    if (foreign) return turnAway(socket, 403, foreign);
    if (request.url !== SOCKET_PATH) return turnAway(socket, 404, context.words.server.notFound);
    const visitor = context.visitors.at(request.socket.remoteAddress);
    webSockets.handleUpgrade(request, socket, head, (webSocket) => {
      const page = new Page(webSocket, socket, context.limits.backlogBytes);
      new SocketSession({ context, audience, visitor, webSocket, page });
    });
  });
}

/** Gives a function that drops every connection. */
function countSockets(server: Server, { visitors, limits, words }: ServerContext): () => void {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    const visitor = visitors.at(socket.remoteAddress);
    sockets.add(socket);
    socket.on("close", () => {
      sockets.delete(socket);
      visitor.sockets--;
    });
    if (++visitor.sockets > limits.socketsPerAddress)
      turnAway(socket, 503, words.server.fullFromAddress(limits.socketsPerAddress));
  });
  return () => {
    for (const socket of sockets) socket.destroy();
  };
}

async function listen(server: Server, options: ServerOptions, port = options.port): Promise<number> {
  const { bind, words, orNextPort } = options;
  try {
    await once(server.listen({ port, host: bind, backlog: CONNECTION_QUEUE }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    // Windows also keeps whole ranges of ports for itself, and refuses those with another code.
    if (orNextPort && port !== 0)
      return listen(server, options, port < Math.min(options.port + NEAR_PORTS, LAST_PORT) ? port + 1 : 0);
    const inUse = errorCode(error) === "EADDRINUSE";
    throw new UserError(
      inUse ? words.server.portInUse(port) : words.server.cannotListen(port, causeOf(error)),
    );
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { show, words, clock = systemClock, fault = console.error } = options;
  const bind = options.bind === EVERY_ADDRESS ? undefined : options.bind;
  const { addresses = bind ? () => [{ address: bind, adapter: bind }] : networkAddresses } = options;
  const limits = { ...LIMITS, ...options.limits };
  const key = openHostKey(show.store);
  const visitors = new Visitors(limits, clock);
  const context: ServerContext = {
    show,
    words,
    key,
    clock,
    limits,
    fault,
    visitors,
    pictureWait: new PictureWait({ show, clock }),
    turnToJoin: turnstile(),
  };
  const server = createServer(
    {
      requestTimeout: REQUEST_TIMEOUT_MS,
      headersTimeout: REQUEST_TIMEOUT_MS,
      IncomingMessage: PlainUnlessWebSocket,
    },
    httpListener(context, options.webRoot),
  );
  const dropSockets = countSockets(server, context);
  const port = await listen(server, options);
  server.on("error", fault);
  const audience = new Audience(context);
  acceptPages(server, context, audience);

  const withKey = `#key=${key.text}`;
  let known = "";
  let stopChecking: Cancel = () => {};
  function checkNetwork(): void {
    const found = addresses();
    if (JSON.stringify(found) !== known)
      show.phones.reachAt({ port, consolePath: `/host${withKey}`, addresses: found });
    known = JSON.stringify(found);
    visitors.forgetIdle();
    stopChecking = clock.after(NETWORK_CHECK_MS, checkNetwork);
  }
  async function close(): Promise<void> {
    stopChecking();
    audience.close();
    context.pictureWait.close();
    const closed = new Promise((done) => server.close(done));
    dropSockets();
    await closed;
  }
  try {
    checkNetwork();
  } catch (error) {
    await close();
    throw error;
  }

  const here = `http://${bind ?? "localhost"}:${port}`;
  return {
    urls: {
      board: `${here}/board`,
      host: `${here}/host${withKey}`,
      join: show.phones.joinView()?.url ?? `${here}/join`,
      rig: `${here}/rig${withKey}`,
    },
    key: key.text,
    close,
  };
}
