import { describe, expect, test } from "vitest";
import { DEFAULT_WIRING, heldBoard } from "../../benchmarks/rig/held-board.ts";
import { nodePixelStrip } from "../../benchmarks/rig/node-pixel-strip.ts";
import { litSquare } from "../../benchmarks/rig/prop.ts";
import { usBetween } from "../../src/rig/wire/board-time.ts";
import { paintCommands } from "../../src/rig/wire/chunks.ts";
import { crc16, pictureChecksum } from "../../src/rig/wire/crc.ts";
import { encodeCommand } from "../../src/rig/wire/frames.ts";
import { PROTOCOL_VERSION } from "../../src/rig/wire/messages.ts";
import { seededRandom } from "../../src/system/random.ts";
import { buzzer, framesOf, litLamps, MS, ofKind, stopButton, tap } from "./fingers.ts";

const isDark = (frame) => frame.bytes.every((byte) => byte === 0);

describe("holding the board", () => {
  test("a reset gives a new boot id and a board that must be held again", () => {
    const host = heldBoard();
    host.send({ kind: "identify" });
    const before = host.next("hello");
    expect(before.protocol).toBe(PROTOCOL_VERSION);
    host.board.reset();
    const { bootId } = host.next("hello");
    expect(bootId).not.toBe(before.bootId);
    expect(host.status()).toMatchObject({ bootId, held: false });
    expect(host.ask({ kind: "lamps", seats: [1] })).toBe("not-held");
  });

  test("with no wiring command, the pins are those of hardware/pins.json", () => {
    const host = heldBoard({ wiring: { ringPin: 12, buzzerPins: [5, 7, 11], lampPins: [null, null, null] } });
    host.order({ kind: "hold", silenceMs: 5000 });
    host.openBuzzers();
    tap(host.board, buzzer(3));
    expect(host.next("buzzed").seat).toBe(3);
    expect(litLamps(host.board)).toEqual([3]);
    host.spin([7], { seat: 2 });
    tap(host.board, stopButton(2));
    expect(host.next("stopped").by).toBe("button");
    expect([host.ring().pin, litSquare(host.ring())]).toEqual([DEFAULT_WIRING.ringPin, 7]);
  });

  test("when the host falls silent, the ring leaves its spin and goes dark", () => {
    const host = heldBoard();
    host.order({ kind: "hold", silenceMs: 1000 });
    host.order({ kind: "lamps", seats: [1] });
    host.spin([1, 2]);
    host.board.run(900 * MS);
    host.status();
    host.board.run(900 * MS);
    expect(isDark(host.ring())).toBe(false);
    host.board.run(200 * MS);
    expect([isDark(host.ring()), litLamps(host.board)]).toEqual([true, []]);
    expect(host.status()).toMatchObject({ held: false, window: 0 });
  });

  test("the clock keeps time and rulings hold across its wrap", () => {
    const host = heldBoard();
    const [start, startUs] = [host.status(), host.board.nowUs()];
    const wrapUs = startUs - 4 * MS + (2 ** 32 - start.nowUs);
    host.board.runTo(wrapUs - 100 * MS);
    host.openBuzzers({ gatherMs: 10, ms: 200 });
    tap(host.board, buzzer(3), wrapUs - 2 * MS - host.board.nowUs());
    tap(host.board, buzzer(1), wrapUs + 2 * MS - host.board.nowUs());
    const { seat, atUs, behindUs } = host.next("buzzed");
    expect([seat, Math.round(behindUs[0] / 100)]).toEqual([3, 40]);
    expect(atUs + behindUs[0]).toBeGreaterThan(2 ** 32);
    host.close(1);
    host.board.run(60e6);
    expect(
      Math.abs(usBetween(start.nowUs, host.status().nowUs) - (host.board.nowUs() - startUs)),
    ).toBeLessThan(200);
  });

  test("a spin keeps its pace across the clock's wrap", () => {
    const host = heldBoard();
    host.spin([1, 2, 3], { ms: 6000 });
    expect(host.next("stopped", 7e6)).toMatchObject({ hop: 39, by: "time" });
    const times = ofKind(host, "hopped").map(({ atUs }) => atUs);
    expect(times.at(-1)).toBeLessThan(times[0]);
    expect(new Set(times.slice(1).map((us, hop) => Math.round(usBetween(times[hop], us) / MS)))).toEqual(
      new Set([150]),
    );
  });

  const spin = {
    kind: "spin",
    window: 9,
    seat: 1,
    hops: 1,
    checksum: 0,
    hopUs: 9000,
    ms: 900,
    colour: 1,
    restColour: 0,
  };
  const buzzers = {
    kind: "openBuzzers",
    window: 9,
    seats: [1],
    ms: 9,
    lockoutMs: 0,
    deafMs: [0, 0, 0],
    gatherMs: 0,
    lamp: true,
    draw: 0,
  };
  const changed = (command, changes) => changes.map((change) => ({ ...command, ...change }));

  test("values out of range are refused", () => {
    const host = heldBoard();
    const commands = [
      ...changed({ kind: "hold" }, [{ silenceMs: 99 }, { silenceMs: 1_800_001 }]),
      ...changed(DEFAULT_WIRING, [
        { leds: 0 },
        { leds: 145 },
        { leds: 274 },
        { ringPin: 1 },
        { ringPin: 20 },
        { ringPin: 2 },
      ]),
      ...changed(DEFAULT_WIRING, [
        { lampPins: [14, 14, 15] },
        { lampPins: [2, 14, 15] },
        { stopPins: [0, 9, 10] },
      ]),
      ...changed({ kind: "squares", firstSquare: 1 }, [
        { runs: [{ first: 18, count: 1 }] },
        { runs: [{ first: 0, count: 19 }] },
      ]),
      ...changed({ kind: "squares", runs: [{ first: 0, count: 1 }] }, [
        { firstSquare: 0 },
        { firstSquare: 19 },
      ]),
      { kind: "paint", first: 17, count: 2, colour: 1 },
      ...changed({ kind: "schedule", firstHop: 0 }, [
        { squares: [0] },
        { squares: [19] },
        { firstHop: 200, squares: [1] },
      ]),
      ...changed(spin, [
        { window: 0 },
        { seat: 0 },
        { seat: 4 },
        { hops: 0 },
        { hops: 201 },
        { hopUs: 999 },
        { ms: 1_800_001 },
      ]),
      ...changed(buzzers, [{ window: 0 }, { ms: 1_800_001 }, { gatherMs: 2001 }]),
      { kind: "buzz", window: 1, seat: 4, atUs: 0 },
      { kind: "heard", seat: 0, button: "stop", atUs: 0 },
    ];
    expect(commands.filter((command) => host.ask(command) !== "invalid")).toEqual([]);
  });

  test("a sound frame with an unknown code or a wrong length is refused", () => {
    const host = heldBoard();
    for (const body of [
      [0x3f, 5],
      [0x09, 6],
      [0x09, 7, 1, 1],
    ]) {
      const crc = crc16(body);
      host.board.write([0xf0, 0x0b, ...body, crc & 127, (crc >> 7) & 127, crc >> 14, 0xf7]);
      expect(host.next("ack")).toMatchObject({ seq: body[1], result: "invalid" });
    }
  });
});

describe("a damaged line", () => {
  test("no command with one bit flipped is obeyed", () => {
    const host = heldBoard();
    const sound = encodeCommand({ kind: "lamps", seats: [2] }, 1);
    for (let bit = 0; bit < sound.length * 8; bit++) {
      host.board.write(sound.map((byte, place) => (place === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)));
    }
    host.board.run(200 * MS);
    expect([host.reports, litLamps(host.board)]).toEqual([[], []]);
    host.board.write(sound);
    expect(host.next("ack").result).toBe("ok");
  });

  test("arbitrary bytes disturb neither a spin nor a pin", () => {
    const host = heldBoard();
    const random = seededRandom(7);
    const frames = framesOf(host.board);
    host.order({ kind: "lamps", seats: [2] });
    host.spin([4, 9, 2]);
    host.board.write([
      0xff, 0xf4, 8, 1, 0xf5, 15, 0, 0xf0, 0x51, 1, 7, 5, 0, 0xf7, 0xf0, 0x51, 4, 9, 9, 9, 0, 0xf7, 0xf0,
      0x51, 2, 0xf7,
    ]);
    host.board.write(Array.from({ length: 3000 }, () => random(256)));
    tap(host.board, stopButton(1), 650 * MS);
    expect(host.next("stopped").hop).toBe(4);
    expect([frames.map(litSquare), litLamps(host.board)]).toEqual([[4, 9, 2, 4, 9], [2]]);
  });

  test("a spoiled picture never reaches the ring, and painting it again heals it", () => {
    const host = heldBoard();
    const colours = [...Array(17).fill(0x000010), 0x200000];
    const show = { kind: "show", checksum: pictureChecksum(colours) };
    const strip = nodePixelStrip(18, host.board.write);
    strip.color([0, 0, 0x10]);
    strip.pixel(17).color([0x20, 0x40, 0]);
    strip.show();
    expect([host.ask(show), host.ring()]).toEqual(["mismatch", null]);
    for (const command of [...paintCommands(colours), show]) host.order(command);
    expect([...host.ring().bytes.slice(-6)]).toEqual([0, 0, 0x10, 0, 0x20, 0]);
  });

  test("a write that a buzz cut short is finished", () => {
    const host = heldBoard({ wiring: { leds: 144 } });
    const frames = framesOf(host.board);
    host.order({ kind: "paint", first: 0, count: 144, colour: 0x111111 });
    host.openBuzzers();
    host.send({ kind: "show", checksum: pictureChecksum(Array(144).fill(0x111111)) });
    tap(host.board, buzzer(1), 4 * MS);
    host.board.run(20 * MS);
    expect(frames.map(({ bits }) => bits === 144 * 24)).toEqual([false, true]);
  });
});

describe("watching pins", () => {
  test("any free pin is reported, with its bounce", () => {
    const host = heldBoard();
    host.board.setSwitch(7, true);
    host.order({ kind: "watch", on: true });
    expect(host.status().lowPins).toEqual([6, 7, 14, 15, 16]);
    tap(host.board, 19, 0, 600);
    tap(host.board, 19, 1500, 50 * MS);
    const { bounceUs, ...change } = host.next("pinChanged");
    expect(change).toMatchObject({ pin: 19, low: true, edges: 3 });
    expect(Math.abs(bounceUs - 1500)).toBeLessThan(100);
    expect(host.next("pinChanged")).toMatchObject({ pin: 19, low: false, edges: 1, bounceUs: 0 });
  });

  test("a chattering pin hides no other, and the buttons come back afterwards", () => {
    const host = heldBoard();
    host.order({ kind: "watch", on: true });
    for (let spike = 0; spike < 100; spike++) tap(host.board, 5, spike * 2 * MS, MS);
    tap(host.board, buzzer(1), 5 * MS, 150 * MS);
    host.board.run(300 * MS);
    expect(ofKind(host, "pinChanged")).toContainEqual(expect.objectContaining({ pin: buzzer(1), low: true }));
    expect(ofKind(host, "pressed")).toEqual([]);
    expect(() => host.openBuzzers()).toThrow("busy");
    host.order({ kind: "watch", on: false });
    tap(host.board, buzzer(1));
    expect(host.next("pressed").seat).toBe(1);
  });
});
