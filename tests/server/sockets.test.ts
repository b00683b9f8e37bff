import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, test, vi } from "vitest";
import { memoryDisk } from "../../src/engine/store/disk.ts";
import { MAX_MESSAGE_BYTES } from "../../src/protocol/wire.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { goTo, PLAYERS, toTheBoard } from "../support/stage.ts";
import { openSocket, served } from "./served.ts";

const NEW_GAME = { type: "new-game", players: PLAYERS };
const WAIT = { timeout: 60_000, interval: 5 };

async function seatedPhone(on, name, seat) {
  const phone = await on.phone(name);
  await phone.send(on.joinAs(name));
  on.must({ type: "seat-phone", phone: on.show.hostView().phones.phones.at(-1).id, seat });
  await phone.until(() => phone.view().own.seat === seat);
  return phone;
}

describe("views", () => {
  test("each role gets its own view, and the host's reply follows the view that it led to", async () => {
    const on = await served();
    const [board, host, phone] = [await on.board(), await on.host(), await seatedPhone(on, "Añn 🎉", 2)];
    expect(await host.send(NEW_GAME)).toEqual({ ok: true });
    expect(host.view()).toEqual(on.show.hostView());
    await Promise.all([board.settle(), phone.settle()]);
    expect(board.view()).toEqual(on.show.publicView());
    expect(phone.view()).toEqual(on.show.phoneView(host.view().phones.phones[0].id));
    expect(JSON.stringify([board.heard, phone.heard])).not.toContain(on.server.key);
    expect(JSON.stringify(host.heard)).not.toContain("0123456789abcdef");
  });

  test("changes made in one go are built and sent once, whatever the number of pages", async () => {
    const on = await served();
    const pages = await Promise.all([on.board(), on.board(), on.phone("Ann"), on.phone("Bo")]);
    const built = [vi.spyOn(on.show, "publicView"), vi.spyOn(on.show, "phoneView")];
    on.must(NEW_GAME);
    goTo(on, "reading");
    await Promise.all(pages.map((page) => page.settle()));
    expect(built.map((spy) => spy.mock.calls.length)).toEqual([1, 0]);
    expect(pages.map((page) => page.all("view").length)).toEqual([2, 2, 2, 2]);
  });

  test("a phone that asks for a seat disturbs no page but the host's", async () => {
    const on = await served();
    const [board, other, host] = [await on.board(), await on.phone("Bo"), await on.host()];
    for (const name of ["Ann", "Cy"]) {
      const phone = await on.phone(name);
      await phone.send(on.joinAs(name));
      expect(phone.view().own.status).toBe("waiting");
    }
    on.serverClock.advance(50);
    await Promise.all([board.settle(), other.settle(), host.settle()]);
    expect([board.all("view").length, other.all("view").length]).toEqual([1, 1]);
    expect(host.view().phones.phones.map((phone) => phone.name)).toEqual(["Ann", "Cy"]);
  });

  test("every page follows the light, after the view that starts the spin", async () => {
    const on = await served();
    toTheBoard(on);
    const pages = [await on.board(), await on.host(), await on.phone("Ann")];
    on.must("next");
    on.clock.advance(310);
    for (const page of pages) {
      await page.settle();
      const kinds = page.heard.map((message) => message.kind).filter((kind) => kind !== "ping");
      expect(kinds).toEqual(["view", "view", "cue", "light", "light", "light", "beat"]);
    }
  });

  test.each([10, 125, 126, 65_535, 65_536, 200_000])(
    "a feed of %i bytes reaches the host alone",
    async (size) => {
      const on = await served();
      const [board, host] = [await on.board(), await on.host()];
      const news = "x".repeat(Math.max(0, size - '{"kind":"feed","topic":"t","news":""}'.length));
      on.show.feed.send({ topic: "t", news });
      for (const page of [host, await on.host()])
        expect((await page.until(() => page.all("feed")[0])).news).toBe(news);
      await board.settle();
      expect(board.all("feed")).toEqual([]);
    },
  );
});

describe("who may do what", () => {
  test("a wrong key is dismissed before any view", async () => {
    const page = await (await served()).page({ role: "host", key: "guess" });
    expect(await page.closed).toBe(1008);
    expect(page.heard).toEqual([{ kind: "dismissed", cause: "key", error: expect.stringContaining("QR") }]);
  });

  test("a board commands nothing, and a phone acts for its own seat only", async () => {
    const on = await served();
    toTheBoard(on);
    const [board, stranger] = [await on.board(), await on.phone("Di")];
    const [ann, bo] = [await seatedPhone(on, "Ann", 1), await seatedPhone(on, "Bo", 2)];
    const press = { type: "press", seat: 1 };
    for (const page of [board, stranger, bo]) expect((await page.send(press)).reason).toBe("forbidden");
    expect((await ann.send({ type: "undo" })).reason).toBe("forbidden");
    expect(await ann.send(press)).toEqual({ ok: true });
  });

  test("knowing a phone's id does not make a page that phone", async () => {
    const on = await served();
    await seatedPhone(on, "Ann", 1);
    const poser = await on.page({ role: "phone", token: on.show.hostView().phones.phones[0].id });
    expect(poser.view().own.status).toBe("new");
  });

  test("a phone is back in its seat after a reload, and after a restart", async () => {
    const disk = memoryDisk();
    const on = await served({ disk });
    (await seatedPhone(on, "Ann", 3)).socket.terminate();
    await vi.waitFor(() => expect(on.show.hostView().phones.phones[0].online).toBe(false), WAIT);
    for (const again of [on, await served({ disk })])
      expect((await again.phone("Ann")).view().own).toMatchObject({ status: "seated", seat: 3, name: "Ann" });
  });

  test("a ping's answer times the phone", async () => {
    const on = await served();
    const phone = await seatedPhone(on, "Ann", 1);
    on.clock.advance(40);
    phone.say({ kind: "pong", id: (await phone.until(() => phone.all("ping")[0])).id, at: 1234 });
    await phone.settle();
    expect(on.show.hostView().phones.phones[0].roundTripMs).toBe(40);
  });

  test.each([
    ["text that is not JSON", ["{"]],
    ["a command before the hello", ['{"kind":"command","id":1,"command":{"type":"next"}}']],
    ["a second hello", ['{"kind":"hello","role":"board"}', '{"kind":"hello","role":"board"}']],
    ["a token short enough to guess", ['{"kind":"hello","role":"phone","token":"1"}']],
    ["silence", []],
  ])("%s is dismissed with a reason", async (_, texts) => {
    const on = await served();
    const page = await openSocket(on.origin);
    for (const text of texts) page.socket.send(text);
    if (texts.length === 0) on.serverClock.advance(LIMITS.helloMs);
    await page.closed;
    expect(page.heard.at(-1)).toMatchObject({ kind: "dismissed", cause: "invalid" });
    expect(on.faults).toEqual([]);
  });
});

describe("limits", () => {
  test("1,000 pages from one address all follow the game", async () => {
    const on = await served();
    const pages = [];
    while (pages.length < 1000)
      pages.push(...(await Promise.all(Array.from({ length: 100 }, () => on.board()))));
    on.must(NEW_GAME);
    await Promise.all(pages.map((page) => page.until(() => page.view().game)));
    expect(pages.filter((page) => page.view().seq === 1)).toHaveLength(1000);
  });

  test.each(["pages", "pagesPerAddress"])("past the limit on %s, only the host gets in", async (limit) => {
    const on = await served({ server: { limits: { [limit]: 2 } } });
    const [first] = [await on.board(), await on.phone("Ann")];
    const refusal = { kind: "dismissed", cause: "full", error: expect.stringContaining("2 connections") };
    expect((await on.board()).heard).toEqual([refusal]);
    expect((await on.host()).view()).toBeDefined();
    first.socket.close();
    await vi.waitFor(async () => expect((await on.board()).view()).toBeDefined(), WAIT);
  });

  test("past the limit on sockets, a connection is told why", async () => {
    const on = await served({ server: { limits: { socketsPerAddress: 1 } } });
    await on.board();
    const [answer] = await once(connect(on.port, "127.0.0.1"), "data");
    expect(answer.toString()).toMatch(/^HTTP\/1.1 503.*Close some pages/s);
  });

  test("an oversized message closes its own connection alone", async () => {
    const on = await served();
    const [loud, board] = [await on.phone("Ann"), await on.board()];
    loud.socket.send("x".repeat(MAX_MESSAGE_BYTES + 1));
    expect(await loud.closed).toBe(1009);
    await board.settle();
  });

  test("a hasty phone is refused until it slows down", async () => {
    const on = await served({ server: { limits: { pageMessages: { burst: 3, perSecond: 1 } } } });
    const phone = await on.phone("Ann");
    const leave = async () => (await phone.send({ type: "leave" })).error;
    expect([await leave(), await leave(), await leave()]).toEqual([undefined, undefined, expect.any(String)]);
    on.serverClock.advance(1000);
    expect(await leave()).toBeUndefined();
  });

  test("joining over and over is refused, by page and by address", async () => {
    const on = await served({ server: { limits: { addressJoins: { burst: 15, perSecond: 1 } } } });
    const accepted = [];
    for (const phone of [await on.phone("Ann"), await on.phone("Bo")]) {
      const replies = await Promise.all(Array.from({ length: 20 }, (_, n) => phone.send(on.joinAs(`A${n}`))));
      accepted.push(replies.filter((reply) => reply.ok).length);
    }
    expect(accepted).toEqual([LIMITS.pageJoins.burst, 5]);
  });

  test("a flooding page is dismissed after a bounded amount of work, and the host is served meanwhile", async () => {
    const on = await served();
    const [loud, host] = [await on.phone("Ann"), await on.host()];
    const sent = vi.spyOn(on.show, "send");
    for (let id = 0; id < 3000; id++) loud.say({ kind: "command", id, command: { type: "vote", choice: 1 } });
    await host.send(NEW_GAME);
    expect((await loud.until(() => loud.all("dismissed")[0])).cause).toBe("flood");
    expect(sent.mock.calls.findIndex(([sender]) => sender.role === "host")).toBeLessThan(10);
    expect(sent.mock.calls.length).toBeLessThanOrEqual(LIMITS.pageMessages.burst);
  });

  test("a crowd that joins at once does not keep the host waiting", async () => {
    const on = await served();
    const host = await on.host();
    const phones = await Promise.all(Array.from({ length: 40 }, (_, n) => on.phone(`P${n}`)));
    const sent = vi.spyOn(on.show, "send");
    await Promise.all([...phones.map((phone) => phone.send(on.joinAs("Ann"))), host.send(NEW_GAME)]);
    expect(sent.mock.calls.findIndex(([sender]) => sender.role === "host")).toBeLessThan(5);
    expect(on.show.hostView().phones.phones).toHaveLength(40);
  });

  test("an address that has spent its requests gets 429, and the host at that address does not", async () => {
    const on = await served({ server: { limits: { addressMessages: { burst: 1, perSecond: 1 } } } });
    expect((await on.http("/api/state")).status).toBe(200);
    expect(await on.http("/api/state")).toMatchObject({ status: 429, headers: { "retry-after": "1" } });
    expect((await on.post(NEW_GAME)).status).toBe(200);
    expect((await on.host()).view().game).not.toBeNull();
  });

  test("a page that stops reading holds nobody up, and gets the latest view when it reads again", async () => {
    const on = await served();
    const [slow, quick] = [await on.board(), await on.board()];
    const { publicView } = on.show;
    const changes = 48;
    let change = 0;
    on.show.publicView = () => ({ ...publicView(), change, padding: "x".repeat(500_000) });
    slow.socket.pause();
    while (++change <= changes) {
      on.show.changed.send("all");
      await quick.until(() => quick.view().change === change);
    }
    slow.socket.resume();
    await slow.until(() => slow.view().change > changes);
    expect(slow.all("view").length).toBeLessThan(changes);
  });

  test("a dead connection is dropped, and a quiet one that answers pings is kept", async () => {
    const on = await served();
    const [dead, quiet] = [await on.board({ autoPong: false }), await on.board()];
    const pinged = once(quiet.socket, "ping");
    on.serverClock.advance(2 * LIMITS.silenceMs);
    await pinged;
    await on.http("/api/state");
    on.serverClock.advance(LIMITS.silenceMs);
    expect(await dead.closed).toBe(1006);
    await quiet.settle();
  });
});
