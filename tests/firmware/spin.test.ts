import { describe, expect, test } from "vitest";
import { heldBoard } from "../../benchmarks/rig/held-board.ts";
import { litSquare, randomPath } from "../../benchmarks/rig/prop.ts";
import { MAX_SCHEDULE_HOPS } from "../../src/rig/rig.ts";
import { usBetween } from "../../src/rig/wire/board-time.ts";
import { scheduleCommands } from "../../src/rig/wire/chunks.ts";
import { crc16 } from "../../src/rig/wire/crc.ts";
import { seededRandom } from "../../src/system/random.ts";
import { buzzer, framesOf, MS, ofKind, stopButton, tap } from "./fingers.ts";

const path = randomPath(20, seededRandom(1));

describe("a spin", () => {
  test("lights its longest schedule in order and on time, goes round again, and stops itself", () => {
    const host = heldBoard();
    const frames = framesOf(host.board);
    const schedule = randomPath(MAX_SCHEDULE_HOPS, seededRandom(2));
    host.spin(schedule, { hopUs: 7500, ms: 1575 });
    expect(host.next("stopped", 2000 * MS)).toMatchObject({ hop: 209, by: "time" });
    expect(frames.map(litSquare)).toEqual([...schedule, ...schedule.slice(0, 10)]);
    expect(Math.abs(frames[209].litUs - frames[1].litUs - 208 * 7500)).toBeLessThan(100);
    const hops = ofKind(host, "hopped");
    expect(hops.map(({ hop }) => hop)).toEqual(frames.map((_, hop) => hop));
    expect(
      Math.abs(usBetween(hops[0].atUs, hops[209].atUs) - frames[209].litUs + frames[0].litUs),
    ).toBeLessThan(2);
  });

  test.each([18, 144])("on %i LEDs stops on the lit square, to within 1.5 µs of a hop", (leds) => {
    const host = heldBoard({ wiring: { leds } });
    const frames = framesOf(host.board);
    const window = host.spin(path, { hopUs: 20 * MS });
    const ackUs = host.board.nowUs();
    host.board.run(25 * MS);
    host.close(window);
    const [startUs, litUs] = [frames[1].startUs - ackUs, frames[1].litUs - ackUs];
    const offsets = [-600, -150, -20, 0, 20, 300].map((us) => startUs + us);
    const marginsUs = [...offsets, ...[-200, -55, -45, 45, 200].map((us) => litUs + us)].map((afterUs) => {
      const spin = host.spin(path, { hopUs: 20 * MS });
      return pressAndCheck(spin, tap(host.board, stopButton(1), afterUs));
    });
    for (const lateUs of [-1.5, 1.5]) {
      const spin = host.spin(path, { hopUs: 20 * MS });
      const count = frames.length;
      host.board.runUntil(() => frames.length > count, 30 * MS);
      marginsUs.push(
        pressAndCheck(
          spin,
          tap(host.board, stopButton(1), frames.at(-1).litUs + 20 * MS + lateUs - host.board.nowUs()),
        ),
      );
    }
    expect(Math.min(...marginsUs)).toBeLessThan(2);

    function pressAndCheck(spin, pressUs) {
      const { hop } = host.next("stopped");
      host.board.run(50 * MS);
      const lit = litSquare(frames.findLast((frame) => frame.litUs <= pressUs));
      expect([path[hop], litSquare(host.ring())]).toEqual([lit, lit]);
      host.close(spin);
      return Math.min(...frames.map((frame) => Math.abs(frame.litUs - pressUs)));
    }
  });

  test("heeds only its seat's stop button, and not one that was already down", () => {
    const host = heldBoard();
    tap(host.board, stopButton(2), 0, 200 * MS);
    host.spin(path, { seat: 2 });
    for (const pin of [stopButton(1), stopButton(3), buzzer(2)]) tap(host.board, pin, 160 * MS);
    tap(host.board, stopButton(2), 500 * MS);
    expect(host.next("stopped")).toMatchObject({ hop: 3, by: "button" });
  });

  test("goes on while its stop button chatters", () => {
    const host = heldBoard();
    host.spin(path, { hopUs: 30 * MS, ms: 200 });
    for (let spike = 0; spike < 300; spike++) tap(host.board, stopButton(1), spike * MS, 20);
    expect(host.next("stopped", 230 * MS)).toMatchObject({
      by: "time",
      hop: expect.toSatisfy((hop) => hop >= 5),
    });
  });

  test.each([
    [1, 1],
    [50, 3],
  ])("told to stop on hop %i while hop 3 is lit, stops on hop %i", (asked, hop) => {
    const host = heldBoard();
    const window = host.spin(path);
    host.board.run(500 * MS);
    host.order({ kind: "stop", window, hop: asked });
    host.order({ kind: "stop", window, hop: 0 });
    host.board.run(400 * MS);
    expect(ofKind(host, "stopped").at(-1)).toMatchObject({ hop, by: "host" });
    expect(litSquare(host.ring())).toBe(path[hop]);
  });

  test("lights a square's run of LEDs, across the ring's end, in the wired colour order", () => {
    const host = heldBoard({ wiring: { leds: 24, order: "BRG", ringPin: 11 } });
    host.order({ kind: "squares", firstSquare: 18, runs: [{ first: 23, count: 2 }] });
    host.spin([18], { colour: 0x0a0b0c, restColour: 0x010203 });
    expect(host.ring().pin).toBe(11);
    expect([...host.ring().bytes]).toEqual([[12, 10, 11], ...Array(22).fill([3, 1, 2]), [12, 10, 11]].flat());
  });

  test("does not start on a schedule with a chunk missing", () => {
    const host = heldBoard();
    const schedule = randomPath(60, seededRandom(3));
    const [first, second, third] = scheduleCommands(schedule);
    const spin = {
      kind: "spin",
      window: 1,
      seat: 1,
      hops: 60,
      checksum: crc16(schedule),
      hopUs: 9000,
      ms: 900,
      colour: 1,
      restColour: 0,
    };
    for (const chunk of [third, first]) host.order(chunk);
    expect(host.ask(spin)).toBe("mismatch");
    host.order(second);
    expect(host.ask(spin)).toBe("ok");
  });

  test("owns the picture and the schedule while it runs", () => {
    const host = heldBoard();
    host.spin(path);
    expect(host.ask({ kind: "paint", first: 0, count: 18, colour: 1 })).toBe("busy");
    expect(host.ask({ kind: "show", checksum: 0 })).toBe("busy");
    expect(host.ask({ kind: "schedule", firstHop: 1, squares: [1] })).toBe("busy");
    expect(host.ask({ kind: "squares", firstSquare: 1, runs: [] })).toBe("busy");
  });
});
