import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { HINT_AFTER_MS } from "../../../src/features/phones/doorway.ts";
import { MAX_PHONES } from "../../../src/features/phones/roster.ts";
import { served } from "../../server/served.ts";
import { ADDRESSES, room, startAt } from "./room.ts";

const seats = (on) => on.phones().phones.map((phone) => phone.seat);
const names = (on) => on.game().podiums.map((podium) => podium.name);

describe("joining", () => {
  test("a phone needs the code, in any case, and then waits for the host", async () => {
    const on = await room();
    const ann = on.phone("ann");
    expect((await ann.send({ type: "join", code: "0000", name: "Ann" })).error).toContain("code");
    expect(ann.own().status).toBe("new");
    await ann.send({ type: "join", code: ` ${on.code.toLowerCase()} `, name: " Ann\n Lee " });
    expect(ann.own()).toMatchObject({ status: "waiting", name: "Ann Lee", seat: null });
    expect((await ann.send({ type: "tap", button: "buzzer" })).error).toContain("no seat");
    expect(JSON.stringify(on.show.publicView())).not.toContain("Ann Lee");
    on.must({ type: "seat-phone", phone: "ann", name: "Ann" });
    expect(ann.own()).toMatchObject({ status: "seated", name: "Ann", seat: 1, teamSize: 1 });
    expect(on.show.publicView().join.seated).toEqual([1, 0, 0]);
  });

  test("an approved name cannot be swapped, and asking twice acts once", async () => {
    const on = await room();
    const ann = on.seated("Ann", 2);
    expect(await ann.join("Ann")).toEqual({ ok: true });
    expect((await ann.join("Something rude")).ok).toBe(false);
    expect(on.phones().phones).toMatchObject([{ name: "Ann", seat: 2 }]);
  });

  test("approving everyone grants wishes, and evens out the teams", async () => {
    const on = await room();
    for (const [id, wish] of [["a"], ["b"], ["c", 1], ["d"], ["e", 1], ["f"]])
      await on.phone(id).join(id, wish);
    expect(on.phones().phones.map((phone) => phone.suggestedSeat)).toEqual([1, 1, 1, 1, 1, 1]);
    on.must("seat-all-phones");
    expect(seats(on)).toEqual([2, 3, 1, 2, 1, 3]);
  });

  test("a computer player's seat is not given away", async () => {
    const on = await room();
    on.must({ type: "new-game", players: [{ name: "Bolt", computer: {} }, "Bo", "Cy"] });
    await on.phone("ann").join("Ann", 1);
    expect(on.send({ type: "seat-phone", phone: "ann", seat: 1 }).error).toContain("computer");
    on.must({ type: "seat-phone", phone: "ann" });
    expect(seats(on)).toEqual([2]);
  });

  test("a freed or declined phone is told so, loses its say, and can join again", async () => {
    const on = await room();
    const [ann, bo, cy] = [on.seated("ann", 1), on.seated("bo", 2), on.phone("cy")];
    await cy.join();
    on.must({ type: "free-seat", seat: 1 });
    on.must({ type: "remove-phone", phone: "cy" });
    expect([ann, bo, cy].map((phone) => phone.own().status)).toEqual(["freed", "seated", "declined"]);
    expect((await ann.send({ type: "press", seat: 1 })).reason).toBe("forbidden");
    expect(on.send({ type: "seat-phone", phone: "cy" }).error).toContain("left");
    await ann.join();
    expect(ann.own().status).toBe("waiting");
    on.show.phones.makeWay([]);
    expect([ann.own().status, bo.own().status]).toEqual(["waiting", "freed"]);
    await ann.send({ type: "leave" });
    expect([ann.own().status, on.phones().phones]).toEqual(["new", []]);
  });

  test("a full list refuses a phone, unless some who waited have gone", async () => {
    const on = await room();
    const phones = Array.from({ length: MAX_PHONES + 1 }, (_, index) => on.phone(`p${index}`));
    const replies = await Promise.all(phones.map((phone) => phone.join()));
    expect(replies.filter((reply) => !reply.ok)).toMatchObject([{ error: expect.stringContaining("500") }]);
    phones[0].drop();
    expect(await phones.at(-1).join()).toEqual({ ok: true });
  });
});

describe("with no host", () => {
  const autoHost = { settings: { autoHost: true } };

  test("a phone is seated at once, and names a seat that has no name", async () => {
    const on = await room(autoHost);
    await on.phone("ann").join("Ann");
    on.must("new-game");
    on.must({ type: "rename", seat: 3, name: "Owls" });
    on.clock.advance(0);
    for (const name of ["Bo", "Cy"]) await on.phone(name).join();
    expect(seats(on)).toEqual([1, 2, 3]);
    expect(names(on)).toEqual(["Ann", "Bo", "Owls"]);
  });

  test("those who waited are seated when the host hands over", async () => {
    const on = await room();
    await on.phone("ann").join();
    on.must({ type: "settings", autoHost: true });
    on.clock.advance(0);
    expect(seats(on)).toEqual([1]);
  });

  test("a seat whose phone has gone counts as empty", async () => {
    const on = await room(autoHost);
    const phones = ["a", "b", "c"].map((id) => on.phone(id));
    for (const phone of phones) await phone.join();
    phones[1].drop();
    await on.phone("d").join();
    expect(seats(on)).toEqual([1, 2, 3, 2]);
  });

  test("a phone waits while computers have every seat", async () => {
    const on = await room(autoHost);
    on.must({ type: "new-game", players: ["A", "B", "C"].map((name) => ({ name, computer: {} })) });
    await on.phone("ann").join();
    on.clock.advance(1);
    expect([seats(on), on.show.phones.graceMs()]).toEqual([[null], 0]);
  });
});

describe("the host's list", () => {
  test("it gives each phone's state and round trip, and keeps a phone with a second tab on line", async () => {
    const on = await room();
    on.seated("near", 1, { delayMs: () => 4 });
    on.seated("far", 2, { delayMs: () => 300 });
    on.seated("gone", 2).drop();
    on.phone("near").drop();
    on.clock.advance(3000);
    expect(on.phones().phones).toMatchObject([
      { online: true, roundTripMs: 8, slow: false },
      { online: true, roundTripMs: 600, slow: true },
      { online: false, roundTripMs: null },
    ]);
    expect(on.phones().seatNames).toEqual(["near", null, null]);
  });

  test("a hint comes when no phone does, and another address gets a fresh wait", async () => {
    const on = await room();
    on.clock.advance(HINT_AFTER_MS);
    expect(on.phones().hint).toMatch(/192\.0\.2\.7.*another address/);
    expect(on.send({ type: "choose-address", address: "elsewhere.example" }).ok).toBe(false);
    on.must({ type: "choose-address", address: ADDRESSES[1].address });
    expect(on.show.publicView().join.url).toBe(`http://198.51.100.7:8000/join?code=${on.code}`);
    expect(on.phones()).toMatchObject({
      hint: null,
      consoleUrl: "http://198.51.100.7:8000/host#key=secret-key",
    });
    on.clock.advance(HINT_AFTER_MS);
    expect(on.phones().hint).toContain("198.51.100.7");
    on.phone("ann");
    expect(on.phones().hint).toBeNull();
  });

  test("a chosen address that goes away gives way to the likeliest", async () => {
    const on = await room();
    on.must({ type: "choose-address", address: ADDRESSES[1].address });
    on.show.phones.reachAt({ port: 8000, consolePath: "/host", addresses: [ADDRESSES[0]] });
    expect(on.phones().address).toBe(ADDRESSES[0].address);
  });
});

describe("after a killed process", () => {
  test("seats, the queue, the code and the address are back", async () => {
    const disk = memoryDisk();
    const before = await room({ disk });
    startAt(before, "reading");
    before.seated("ann", 3);
    await before.phone("bo").join("Bo", 2);
    before.must({ type: "choose-address", address: ADDRESSES[1].address });
    const after = await room({ disk, seed: 2 });
    expect(after.show.publicView().join).toEqual(before.show.publicView().join);
    expect(after.phones().phones).toMatchObject([{ seat: 3 }, { name: "Bo", seat: null, suggestedSeat: 2 }]);
  });

  test("the first release's files open, with their key, code and seats", async () => {
    const folder = join(import.meta.dirname, "../../saves/phones-1");
    const files = new Map(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    );
    const on = await served({ disk: memoryDisk(files), server: { addresses: () => ADDRESSES } });
    expect(on.server.key).toBe("0".repeat(32));
    expect(on.server.urls.join).toBe(`http://198.51.100.7:${on.port}/join?code=KTXM`);
    expect((await on.phone("Ann")).view().own).toMatchObject({ status: "seated", name: "Ann", seat: 2 });
    expect((await on.phone("Bo")).view().own).toMatchObject({ status: "waiting", name: "Bo" });
  });
});
