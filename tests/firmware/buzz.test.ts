import { describe, expect, test } from "vitest";
import { heldBoard } from "../../benchmarks/rig/held-board.ts";
import { throwWithBounce } from "../../src/rig/emulator/bounce.ts";
import { usAfter } from "../../src/rig/wire/board-time.ts";
import { seededRandom } from "../../src/system/random.ts";
import { buzzer, litLamps, MS, ofKind, stopButton, tap } from "./fingers.ts";

describe("a buzz window", () => {
  test("goes to the first press, and gives the others' margins", () => {
    const host = heldBoard();
    const window = host.openBuzzers({ gatherMs: 30 });
    tap(host.board, buzzer(3), 10 * MS);
    tap(host.board, buzzer(1), 10 * MS + 350);
    tap(host.board, buzzer(2), 41 * MS);
    const ruling = host.next("buzzed");
    expect(ruling).toMatchObject({ window, seat: 3, tie: false, behindUs: [expect.anything(), null, 0] });
    expect(Math.abs(ruling.behindUs[0] - 350)).toBeLessThan(8);
    expect(litLamps(host.board)).toEqual([3]);
  });

  test("times a press by its first edge, though a later press settles sooner", () => {
    const host = heldBoard();
    host.openBuzzers();
    tap(host.board, buzzer(2), 1000, 15);
    tap(host.board, buzzer(2), 2500);
    tap(host.board, buzzer(1), 1020);
    expect(host.next("buzzed").seat).toBe(2);
  });

  test.each([
    [
      [1, 2, 3],
      [1, 2, 3, 1, 2, 3],
    ],
    [
      [1, 3],
      [1, 3, 1, 3, 1, 3],
    ],
  ])("settles a tie of seats %j by the draw, also across ports", (seats, winners) => {
    const pins = [2, 9, 17];
    const host = heldBoard({ wiring: { buzzerPins: pins, stopPins: [null, null, null] } });
    for (const [draw, winner] of winners.entries()) {
      const window = host.openBuzzers({ draw });
      for (const seat of seats) tap(host.board, pins[seat - 1], 500);
      expect(host.next("buzzed")).toMatchObject({ seat: winner, tie: true });
      host.board.run(50 * MS);
      host.close(window);
    }
  });

  test("ignores other seats, stop buttons and a press after the deadline", () => {
    const host = heldBoard();
    host.openBuzzers({ seats: [2], ms: 100 });
    tap(host.board, buzzer(1), 10 * MS);
    tap(host.board, stopButton(2), 20 * MS);
    tap(host.board, buzzer(2), 100 * MS);
    expect(host.next("buzzed")).toMatchObject({ seat: null, behindUs: [null, null, null] });
    expect(litLamps(host.board)).toEqual([]);
  });

  test("takes a press that begins before the deadline and settles after it", () => {
    const host = heldBoard();
    host.openBuzzers({ ms: 100 });
    // The window opened as its ack began, 1.6 ms ago.
    tap(host.board, buzzer(1), 98.4 * MS - 700, 15);
    tap(host.board, buzzer(1), 98.4 * MS + 900);
    expect(host.next("buzzed").seat).toBe(1);
  });

  test("does not count a button that was already down, which blocks nobody and shows as down", () => {
    const host = heldBoard();
    host.board.setSwitch(buzzer(1), true);
    host.openBuzzers();
    tap(host.board, buzzer(2), 200 * MS);
    expect(host.next("buzzed").seat).toBe(2);
    host.board.run(100 * MS);
    expect(host.status()).toMatchObject({ buzzersDown: [1], stopsDown: [] });
  });

  test("is deaf to an early presser until the lockout after that press has passed", () => {
    const host = heldBoard();
    const earlyUs = tap(host.board, buzzer(1));
    host.board.run(100 * MS);
    host.openBuzzers({ lockoutMs: 250 });
    host.board.runTo(earlyUs + 205 * MS);
    tap(host.board, buzzer(1));
    host.board.runTo(earlyUs + 251 * MS);
    expect(ofKind(host, "buzzed")).toEqual([]);
    tap(host.board, buzzer(1));
    expect(host.next("buzzed").seat).toBe(1);
  });

  test("is deaf to a seat for as long as the host says", () => {
    const host = heldBoard();
    host.openBuzzers({ deafMs: [0, 100, 0] });
    tap(host.board, buzzer(2), 50 * MS);
    tap(host.board, buzzer(3), 60 * MS);
    expect(host.next("buzzed").seat).toBe(3);
  });

  test("is not won or held up by a train of spikes", () => {
    const host = heldBoard();
    host.openBuzzers();
    for (let spike = 0; spike < 500; spike++) tap(host.board, buzzer(1), spike * 130, 20);
    tap(host.board, buzzer(2), 5 * MS);
    expect(host.next("buzzed", 40 * MS).seat).toBe(2);
    host.board.run(60 * MS);
    expect(ofKind(host, "pressed").map(({ seat }) => seat)).toEqual([2]);
  });

  test("ranks a press from the host with the wired ones, by its time", () => {
    const host = heldBoard();
    const window = host.openBuzzers({ gatherMs: 50 });
    const { nowUs } = host.status();
    host.order({ kind: "buzz", window: window + 1, seat: 1, atUs: nowUs });
    host.order({ kind: "buzz", window, seat: 3, atUs: nowUs });
    host.order({ kind: "buzz", window, seat: 2, atUs: usAfter(nowUs, 1234) });
    tap(host.board, buzzer(1));
    expect(host.next("buzzed")).toMatchObject({
      seat: 3,
      atUs: nowUs,
      behindUs: [expect.any(Number), 1234, 0],
    });
  });

  test("repeats its ruling until it is closed, and a repeated opening changes nothing", () => {
    const host = heldBoard();
    const window = host.openBuzzers();
    tap(host.board, buzzer(2));
    const ruling = host.next("buzzed");
    host.openBuzzers({ window });
    host.order({ kind: "close", window: window + 1 });
    host.board.run(100 * MS);
    expect(ofKind(host, "buzzed")).toEqual(Array(4).fill(ruling));
    host.close(window);
    host.openBuzzers({ window });
    tap(host.board, buzzer(1));
    host.board.run(100 * MS);
    expect(ofKind(host, "buzzed")).toEqual([]);
    expect(host.status().window).toBe(0);
  });

  test("keeps the winner's lamp against the host until the close, or leaves the lamps to the host", () => {
    const host = heldBoard();
    const window = host.openBuzzers();
    tap(host.board, buzzer(2));
    host.next("buzzed");
    host.order({ kind: "lamps", seats: [] });
    host.close(window);
    expect(litLamps(host.board)).toEqual([2]);
    host.order({ kind: "lamps", seats: [3] });
    host.openBuzzers({ lamp: false });
    tap(host.board, buzzer(1));
    expect(host.next("buzzed").seat).toBe(1);
    expect(litLamps(host.board)).toEqual([3]);
  });
});

describe("presses", () => {
  test("bounce on the way down and up is one press", () => {
    const host = heldBoard();
    const random = seededRandom(4);
    for (let press = 0; press < 20; press++) {
      const [pin, atUs] = [stopButton(3), host.board.nowUs()];
      throwWithBounce(host.board, { pin, closed: true, atUs }, random);
      throwWithBounce(host.board, { pin, closed: false, atUs: atUs + 30 * MS }, random);
      host.board.run(50 * MS);
    }
    expect(ofKind(host, "pressed")).toEqual(
      Array(20).fill(expect.objectContaining({ seat: 3, button: "stop" })),
    );
  });

  test("are repeated until heard", () => {
    const host = heldBoard({ hearsPresses: false });
    tap(host.board, buzzer(2));
    const press = host.next("pressed");
    host.order({ ...press, kind: "heard", atUs: usAfter(press.atUs, 1) });
    expect(host.next("pressed")).toEqual(press);
    host.order({ ...press, kind: "heard" });
    host.board.run(100 * MS);
    expect(ofKind(host, "pressed")).toEqual([]);
  });

  test("a normally-closed switch is pressed when it opens, and may be both buzzer and stop", () => {
    const pins = [12, 18, 19];
    const host = heldBoard();
    host.board.setSwitch(12, true);
    host.order({
      kind: "wiring",
      ...{
        ringPin: 7,
        leds: 24,
        order: "GRB",
        buzzerPins: pins,
        stopPins: pins,
        lampPins: [null, null, null],
      },
      ...{ normallyClosedBuzzers: [1], normallyClosedStops: [1] },
    });
    expect(host.status()).toMatchObject({ buzzersDown: [], stopsDown: [] });
    host.openBuzzers();
    host.board.setSwitch(12, false);
    host.board.run(20 * MS);
    expect(host.next("buzzed").seat).toBe(1);
    expect(ofKind(host, "pressed").map(({ button }) => button)).toEqual(["buzzer", "stop"]);
  });
});
