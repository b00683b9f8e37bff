import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startServer } from "../../src/server/server.ts";
import { program } from "../../src/words/en/program.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { stage } from "../support/stage.ts";

const webRoot = join(import.meta.dirname, "pages");

/** A WebSocket that keeps all that it is told. */
export async function openSocket(origin, options = {}) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/socket`, options);
  const heard = [];
  let lastId = 0;
  socket.on("message", (text) => heard.push(JSON.parse(text)));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  socket.on("error", () => {}).setMaxListeners(0);
  const say = (message) => socket.send(JSON.stringify(message));
  const all = (kind) => heard.filter((message) => message.kind === kind);
  async function until(found) {
    while (!found()) {
      const gone = closed.then((code) => ({ code }));
      const { code } = await Promise.race([once(socket, "message"), gone]);
      if (code && !found()) throw new Error(`closed with ${code} after ${JSON.stringify(heard.at(-1))}`);
    }
    return found();
  }
  return {
    socket,
    heard,
    closed,
    say,
    all,
    until,
    view: () => all("view").at(-1)?.view,
    async send(command) {
      const id = ++lastId;
      say({ kind: "command", id, command });
      return (await until(() => all("reply").find((reply) => reply.id === id))).reply;
    },
    /** Resolves once the server has read all that was sent, and all that it had sent has arrived. */
    async settle() {
      const beats = all("beat").length;
      say({ kind: "beat" });
      await until(() => all("beat").length > beats);
    },
  };
}

/** A show behind a real server on the loopback address. The server's timers are on `serverClock`. */
export async function served({ server: options = {}, ...given } = {}) {
  const on = await stage(given);
  const serverClock = fakeClock();
  const faults = [];
  const server = await startServer({
    words: program,
    show: on.show,
    port: 0,
    bind: "127.0.0.1",
    webRoot,
    clock: serverClock,
    fault: (error) => faults.push(error),
    ...options,
  });
  onTestFinished(server.close);
  const { origin, port } = new URL(server.urls.board);

  async function http(path, { body, ...rest } = {}) {
    const sent = request(origin, { path, agent: false, ...rest }).on("error", () => {});
    const [response] = await once(sent.end(body), "response");
    const text = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, headers: response.headers, text, json: () => JSON.parse(text) };
  }

  async function page(hello, socketOptions = {}) {
    const opened = await openSocket(origin, socketOptions);
    opened.say({ kind: "hello", ...hello });
    await opened.until(() => opened.heard.length > 0);
    return opened;
  }

  return {
    ...on,
    server,
    serverClock,
    faults,
    origin,
    port: Number(port),
    http,
    post: (command, headers = {}) =>
      http("/api/command", {
        method: "POST",
        headers: { authorization: `Bearer ${server.key}`, ...headers },
        body: typeof command === "string" ? command : JSON.stringify(command),
      }),
    page,
    board: (socketOptions = {}) => page({ role: "board" }, socketOptions),
    host: () => page({ role: "host", key: server.key }),
    phone: (name) => page({ role: "phone", token: `${name}-0123456789abcdef` }),
    joinAs: (name) => ({ type: "join", code: on.show.publicView().join.code, name }),
  };
}
