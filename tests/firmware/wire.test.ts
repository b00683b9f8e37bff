import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { usAfter, usBetween } from "../../src/rig/wire/board-time.ts";
import { crc16 } from "../../src/rig/wire/crc.ts";
import { encodeCommand, reportReader } from "../../src/rig/wire/frames.ts";
import { COMMANDS, REPORTS } from "../../src/rig/wire/messages.ts";
import { shippedFile } from "../../src/system/package-root.ts";

const manual = readFileSync(shippedFile("docs", "protocol.md"), "utf8");
const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).toUpperCase().padStart(2, "0")).join(" ");

function frame(...body) {
  const crc = crc16(body);
  return [0xf0, 0x0b, ...body, crc & 127, (crc >> 7) & 127, crc >> 14, 0xf7];
}
const pressed = frame(0x47, 2, 1, 0x7f, 0x7f, 0x7f, 0x7f, 0x0f);
const press = { kind: "pressed", seat: 2, button: "stop", atUs: 2 ** 32 - 1 };

test("the manual has the codec's CRC, its example and every message", () => {
  expect(crc16(Buffer.from("123456789"))).toBe(0x6f91);
  expect(manual).toContain(hex(encodeCommand({ kind: "ping" }, 5)));
  for (const [kind, { code }] of Object.entries({ ...COMMANDS, ...REPORTS })) {
    expect(manual.replace(/ +/g, " ")).toContain(`| \`${hex([code])}\` | ${kind} |`);
  }
});

test("a report is read in pieces, among plain Firmata and after a torn frame", () => {
  const read = reportReader();
  const bytes = [0xf9, 2, 5, 0xf0, 0x79, 2, 5, 0xf7, ...pressed.slice(0, 6), ...pressed, 0x90, 1, 0];
  expect(bytes.flatMap((byte) => read([byte]))).toEqual([press]);
});

test("a report with a bit flipped or a byte dropped or added is passed over", () => {
  const read = reportReader();
  for (const [place, byte] of pressed.entries()) {
    const flipped = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => pressed.with(place, byte ^ (1 << bit)));
    const added = place === 0 ? [] : [pressed.toSpliced(place, 0, 0)];
    for (const damaged of [...flipped, ...added, pressed.toSpliced(place, 1)]) {
      expect(read([...damaged, ...pressed])).toEqual([press]);
    }
  }
});

test("a sound frame that is no report of ours is passed over", () => {
  const strangers = [frame(0x70, 1), frame(0x43, 1), frame(0x43, 1, 0, 0), frame(0x43, 1, 99), frame()];
  expect(reportReader()([...strangers.flat(), ...encodeCommand({ kind: "ping" }, 1)])).toEqual([]);
});

test.each([-1, 0.5, 16_384, Number.NaN])("%d is not sent as a window", (window) => {
  expect(() => encodeCommand({ kind: "close", window }, 0)).toThrow(RangeError);
});

test("board times are compared across the wrap", () => {
  expect([usBetween(2 ** 32 - 3, 4), usBetween(4, 2 ** 32 - 3)]).toEqual([7, -7]);
  expect([usAfter(2 ** 32 - 3, 7), usAfter(4, -7)]).toEqual([4, 2 ** 32 - 3]);
});
