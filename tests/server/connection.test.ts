import { afterEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { memoryDisk } from "../../src/engine/store/disk.ts";
import { connectBoard, connectHost, connectPhone } from "../../src/web/shared/connection.ts";
import { boardPage } from "../../src/words/en/board-page.ts";
import { served } from "./served.ts";

const sockets = [];

afterEach(() => {
  // A page is never told to stop, so it must not hear that its show has closed.
  for (const socket of sockets.splice(0)) Object.assign(socket, { onclose: null }).terminate();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** As much of a browser as the connection uses, with its timers stopped. */
function browserAt(url) {
  const location = new URL(url);
  const [stored, events] = [new Map(), new EventTarget()];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval"] });
  const globals = {
    location,
    history: { replaceState: (_state, _title, path) => (location.href = new URL(path, location).href) },
    localStorage: { getItem: (name) => stored.get(name) ?? null, setItem: stored.set.bind(stored) },
    addEventListener: events.addEventListener.bind(events),
    WebSocket: class extends WebSocket {
      constructor(address) {
        super(address);
        sockets.push(this.on("error", () => {}));
      }
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return { location, fire: (name) => events.dispatchEvent(new Event(name)) };
}

function reaches(connection, link) {
  return new Promise((resolve) => {
    const check = (snapshot) => snapshot.link === link && resolve(snapshot);
    connection.onChange(check);
    check(connection.snapshot());
  });
}

test("the key leaves the address bar, and the console outlasts a reload and a restart", async () => {
  const disk = memoryDisk();
  const on = await served({ disk });
  const { location } = browserAt(on.server.urls.host);
  await reaches(
    connectHost(() => boardPage),
    "open",
  );
  expect(location.href).toBe(`${on.origin}/host`);
  const reloaded = connectHost(() => boardPage);
  await reaches(reloaded, "open");
  expect(await reloaded.send({ type: "new-game" })).toEqual({ ok: true });

  await on.server.close();
  expect((await reaches(reloaded, "lost")).view.game.step).toBe("intro");
  expect((await reloaded.send({ type: "next" })).error).toContain("nothing was sent");
  await served({ disk, server: { port: on.port } });
  vi.advanceTimersByTime(250);
  expect((await reaches(reloaded, "open")).view.game).toMatchObject({ step: "intro", paused: "recovered" });
});

test("with no key the console is locked, stops trying, and opens when the link is pasted", async () => {
  const on = await served();
  const { location, fire } = browserAt(`${on.origin}/host`);
  const connection = connectHost(() => boardPage);
  expect(await reaches(connection, "locked")).toMatchObject({ view: null, refusal: expect.any(String) });
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
  location.href = on.server.urls.host;
  fire("hashchange");
  await reaches(connection, "open");
});

test("a command that is too large is refused without losing the connection", async () => {
  const on = await served();
  browserAt(on.server.urls.host);
  const connection = connectHost(() => boardPage);
  await reaches(connection, "open");
  expect((await connection.send({ type: "judge", text: "é".repeat(140_000) })).error).toContain("256 kB");
  expect(await connection.send({ type: "new-game" })).toEqual({ ok: true });
});

test("a board replaces a connection that has gone silent", async () => {
  browserAt((await served()).server.urls.board);
  const connection = connectBoard(() => boardPage);
  await reaches(connection, "open");
  sockets[0].pause();
  vi.advanceTimersByTime(10_000);
  expect(connection.snapshot().link).toBe("lost");
  vi.advanceTimersByTime(250);
  await reaches(connection, "open");
});

test("a phone that wakes to a dead connection is back in its seat, and its lost command is answered", async () => {
  const on = await served({ settings: { autoHost: true } });
  const { fire } = browserAt(on.server.urls.join);
  const connection = connectPhone(() => boardPage);
  await reaches(connection, "open");
  await connection.send(on.joinAs("Ann"));
  sockets[0].pause();
  const lost = connection.send({ type: "tap", button: "buzzer" });
  fire("visibilitychange");
  vi.advanceTimersByTime(2250);
  expect((await lost).error).toContain("dropped");
  expect((await reaches(connection, "open")).view.own).toMatchObject({ status: "seated", seat: 1 });
});
