import { expect, test } from "vitest";
import { heldBoard } from "../../benchmarks/rig/held-board.ts";
import { ALL_ON, SIX_SEATS } from "../../benchmarks/rig/prop.ts";
import { pictureChecksum } from "../../src/rig/wire/crc.ts";
import { MS, ofKind, tap } from "./fingers.ts";

const { buzzers, stops } = SIX_SEATS;

test.each([[[3, 6]], [[1, 4, 5, 6]], [[2, 3, 4, 5, 6]], [[1, 2, 3, 4, 5, 6]]])(
  "the last draws give a tie of %j to each seat in turn",
  (seats) => {
    const host = heldBoard({ six: SIX_SEATS });
    const rulings = seats.map((_, index) => {
      const window = host.openBuzzers({ draw: 60 - seats.length + index });
      for (const seat of seats) tap(host.board, buzzers[seat - 1], MS, 3 * MS);
      const { seat, tie } = host.next("buzzedSix");
      host.close(window);
      host.board.run(12 * MS);
      return { seat, tie };
    });
    expect(rulings).toEqual(seats.map((seat) => ({ seat, tie: true })));
  },
);

test("twelve presses during one write of the ring are each timed", () => {
  const host = heldBoard({ six: SIX_SEATS, wiring: { leds: 144 } });
  const seats = [1, 2, 3, 4, 5, 6];
  host.openBuzzers({ gatherMs: 50 });
  tap(host.board, buzzers[5], MS);
  host.board.run(20 * MS);
  // The write no longer gives way, since there is a winner.
  host.send({ kind: "show", checksum: pictureChecksum(Array(144).fill(0)) });
  for (const [index, pin] of [...stops, ...buzzers.slice(0, 5)].entries())
    tap(host.board, pin, 3500 + 200 * index);
  const { seat, behindUs } = host.next("buzzedSix");
  const gaps = behindUs.slice(1, 5).map((us, index) => Math.round((us - behindUs[index]) / 10) * 10);
  expect([seat, gaps]).toEqual([6, [200, 200, 200, 200]]);
  host.board.run(50 * MS);
  expect(new Set(ofKind(host, "pressed").map(({ seat, button }) => seat + button))).toEqual(
    new Set(seats.flatMap((each) => [`${each}buzzer`, `${each}stop`])),
  );
});

test("a later seat can be shut out, deaf, normally closed, stuck and lit", () => {
  const host = heldBoard({ six: ALL_ON, wiring: { normallyClosedBuzzers: [3], normallyClosedStops: [3] } });
  host.openBuzzers({ seats: [4, 6], deafMs: [0, 0, 0, 0, 0, 100] });
  for (const [place, seat] of [5, 6, 4].entries())
    tap(host.board, buzzers[seat - 1], MS * (1 + place), 99 * MS);
  expect(host.next("buzzedSix")).toMatchObject({ seat: 4, behindUs: [null, null, null, 0, null, null] });
  expect(ALL_ON.lamps.map(host.board.isHigh)).toEqual([false, false, false, true, false, false]);
  expect(host.status()).toMatchObject({ buzzersDown: [3, 4, 5, 6], stopsDown: [3, 4, 5, 6] });
});

test("a bare hold drives no pin", () => {
  const host = heldBoard();
  host.order({ kind: "holdBare", silenceMs: 1000 });
  host.order({ kind: "lamps", seats: [1, 2, 3] });
  // With no pull-up and no driver, every pin of the emulator reads low.
  expect(host.status()).toMatchObject({
    held: true,
    lowPins: Array.from({ length: 18 }, (_, pin) => pin + 2),
  });
});
