import { statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { hostname } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { realDisk } from "../../src/engine/store/disk.ts";
import { MAX_MESSAGE_BYTES } from "../../src/protocol/wire.ts";
import { rankAddresses } from "../../src/server/addresses.ts";
import { UserError } from "../../src/system/user-error.ts";
import { scratchFolder } from "../support/scratch.ts";
import { PLAYERS } from "../support/stage.ts";
import { openSocket, served } from "./served.ts";

const NEW_GAME = { type: "new-game", players: PLAYERS };

describe("pages", () => {
  test("a page is served by its name, under a policy that allows nothing inline or foreign", async () => {
    const on = await served();
    const { status, text, headers } = await on.http("/board");
    expect([status, headers["content-type"]]).toEqual([200, "text/html;charset=utf-8"]);
    expect(text).toContain("stand-in");
    expect(headers["content-security-policy"]).toMatch(/^default-src 'self';.*frame-ancestors 'self'/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*/);
    expect(headers["x-content-type-options"]).toBe("nosniff");
    expect(headers["cache-control"]).toBe("no-cache");
    expect((await on.http("/assets/board-0000.css")).headers["cache-control"]).toContain("immutable");
  });

  test("the bare address leads to the phones' page, with its code", async () => {
    const { status, headers } = await (await served()).http("/?code=CDFH");
    expect([status, headers.location]).toEqual([302, "/join?code=CDFH"]);
  });

  test.each(["/nothing", "/../served.ts", "/%2e%2e/served.ts", "/assets", "/%00", "/%", "//"])(
    "%s is no page",
    async (path) => {
      const on = await served();
      expect(await on.http(path)).toMatchObject({ status: 404, text: expect.stringContaining("/join") });
      expect(on.faults).toEqual([]);
    },
  );

  test("a range that runs backwards gets the whole page", async () => {
    const on = await served();
    expect((await on.http("/board", { headers: { range: "bytes=9-2" } })).status).toBe(200);
  });

  test("a file that cannot be read fails its request alone", async () => {
    const webRoot = scratchFolder();
    // A socket passes for a file until it is opened, whoever runs the test.
    const unreadable = createServer().listen(join(webRoot, "board.html"));
    onTestFinished(() => void unreadable.close());
    const on = await served({ server: { webRoot } });
    await expect(on.http("/board")).rejects.toThrow("socket hang up");
    expect((await on.http("/api/state")).status).toBe(200);
  });

  test("pages that were never built say so", async () => {
    const on = await served({ server: { webRoot: join(import.meta.dirname, "none") } });
    expect((await on.http("/board")).text).toContain("npm run build");
  });
});

describe("commands", () => {
  test("the state needs no key, and follows a command", async () => {
    const on = await served();
    expect((await on.http("/api/state")).json()).toMatchObject({ seq: 0, game: null });
    expect((await on.post(NEW_GAME)).json()).toEqual({ ok: true });
    expect((await on.http("/api/state?t=1")).json()).toMatchObject({ seq: 1, game: { phase: "questions" } });
  });

  test.each([
    ["{", 400],
    ["null", 400],
    [{ type: "fly" }, 400],
    [{ type: "pick", seat: 9, choice: 1 }, 400],
    [{ type: "leave" }, 403],
    [{ type: "next", window: 77 }, 409],
    [{ type: "next" }, 422],
  ])("%j is refused with %i and a reason", async (command, status) => {
    const answer = await (await served()).post(command);
    expect([answer.status, answer.json()]).toMatchObject([status, { ok: false, error: expect.any(String) }]);
  });

  test("a body past the limit is refused by name", async () => {
    const answer = await (await served()).post(" ".repeat(MAX_MESSAGE_BYTES + 1));
    expect([answer.status, answer.json().error]).toEqual([413, expect.stringContaining("256 kB")]);
  });

  test("a body saved by Notepad, with a byte order mark, is understood", async () => {
    expect((await (await served()).post(`\uFEFF${JSON.stringify(NEW_GAME)}\r\n`)).status).toBe(200);
  });

  test("a client that offers HTTP/2 gets a plain answer", async () => {
    const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABk" };
    expect((await (await served()).post(NEW_GAME, headers)).json()).toEqual({ ok: true });
  });

  test("a pile of requests on one connection is cut short", async () => {
    const on = await served();
    const socket = connect(on.port, "127.0.0.1");
    socket.write("GET /api/state HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(500));
    const statuses = Buffer.concat(await socket.toArray())
      .toString()
      .match(/(?<=^HTTP\/1.1 )\d+/gm);
    expect([statuses.length, statuses.at(-1)]).toEqual([101, "429"]);
  });

  test("the wrong method is told the right one", async () => {
    const on = await served();
    expect(await on.http("/api/command")).toMatchObject({ status: 405, headers: { allow: "POST" } });
    expect(await on.http("/api/state", { method: "OPTIONS" })).toMatchObject({ status: 405 });
  });

  test("an unexpected exception fails its command alone, and keeps its details from the sender", async () => {
    const on = await served();
    const host = await on.host();
    const { send } = on.show;
    on.show.send = () => Promise.reject(new Error("the private detail"));
    const [answer, reply] = [await on.post(NEW_GAME), await host.send(NEW_GAME)];
    expect([answer.status, reply.ok, on.faults.length]).toEqual([500, false, 2]);
    expect(answer.text + reply.error).not.toContain("private detail");
    on.show.send = send;
    expect(await host.send(NEW_GAME)).toEqual({ ok: true });
  });
});

describe("the host key", () => {
  test("nothing else opens a command or the host's view", async () => {
    const on = await served();
    const { key } = on.server;
    for (const wrong of ["", "Bearer", "Bearer x", `Bearer ${key}0`, `Bearer ${key.slice(0, -1)}`, key]) {
      expect((await on.post(NEW_GAME, { authorization: wrong })).status).toBe(401);
      expect((await on.http("/api/host", { headers: { authorization: wrong } })).status).toBe(401);
    }
    expect(on.game()).toBeNull();
    const view = (await on.http("/api/host", { headers: { authorization: `bearer ${key}` } })).json();
    expect(view.phones.consoleUrl).toBe(on.server.urls.host);
  });

  test("it outlasts a restart, in a file that only its owner can read, and differs by folder", async () => {
    const folder = scratchFolder();
    const keyOf = async (given) => (await served(given)).server.key;
    const key = await keyOf({ disk: realDisk(folder) });
    expect(key).toMatch(/^[0-9a-f]{32}$/);
    expect(await keyOf({ disk: realDisk(folder) })).toBe(key);
    expect(await keyOf({})).not.toBe(key);
    expect(statSync(join(folder, "host-key.json")).mode & 0o777).toBe(0o600);
  });
});

describe("other websites", () => {
  test("the show answers to addresses and local names", async () => {
    const on = await served();
    const names = ["localhost", "192.0.2.7", "[::1]", "Quiz-Pi.local", "pi.local.", hostname()];
    for (const host of [...names.map((name) => `${name}:${on.port}`), "192.0.2.7"])
      expect([host, (await on.post("{", { host, origin: `http://${host}` })).status]).toEqual([host, 400]);
  });

  test.each(["rebound.example", "localhost.example", "127.0.0.1.example", "pi.local.example", "a@127.0.0.1"])(
    "the name %s is refused everywhere",
    async (name) => {
      const on = await served();
      const headers = { host: `${name}:${on.port}`, origin: `http://${name}:${on.port}` };
      for (const path of ["/board", "/api/state"])
        expect((await on.http(path, { headers })).status).toBe(403);
      expect((await on.post(NEW_GAME, headers)).status).toBe(403);
      await expect(openSocket(on.origin, { headers })).rejects.toThrow("403");
    },
  );

  test.each(["http://other.example", "null", "http://127.0.0.1:1"])(
    "a page of %s is refused, even with the key",
    async (origin) => {
      const on = await served();
      expect((await on.post(NEW_GAME, { origin })).status).toBe(403);
      await expect(openSocket(on.origin, { origin })).rejects.toThrow("403");
      expect(on.game()).toBeNull();
    },
  );
});

describe("the network", () => {
  test("a port in use is one line for the user", async () => {
    const { port } = await served();
    const error = await served({ server: { port } }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(new RegExp(`^Port ${port} is in use\\..*--port.*$`));
  });

  test("a network that comes up later reaches the board's QR code", async () => {
    let addresses = [];
    const on = await served({ server: { addresses: () => addresses } });
    const board = await on.board();
    expect(on.show.hostView().phones.hint).toContain("no network");
    addresses = [{ address: "192.0.2.7", adapter: "wlan0" }];
    on.serverClock.advance(5000);
    await board.until(() => board.view().join.url.startsWith(`http://192.0.2.7:${on.port}/join?code=`));
    expect(on.show.hostView().phones.hint).toBeNull();
  });

  test("the room's Wi-Fi is offered before a cable, a VPN or a container's bridge", () => {
    const v4 = (address, internal = false) => [{ address, family: "IPv4", internal }];
    const ranked = rankAddresses({
      lo: v4("127.0.0.1", true),
      docker0: v4("172.17.0.1"),
      "vEthernet (WSL)": v4("172.20.0.1"),
      eth0: v4("10.0.0.5"),
      "Wi-Fi": [{ address: "fe80::1", family: "IPv6", internal: false }, ...v4("192.168.1.9")],
    });
    expect(ranked.map((found) => found.adapter)).toEqual(["Wi-Fi", "eth0", "docker0", "vEthernet (WSL)"]);
  });
});
