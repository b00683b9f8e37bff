import { CPU, usart0Config } from "avr8js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { nodePixelStrip } from "../../benchmarks/rig/node-pixel-strip.ts";
import { litSquare } from "../../benchmarks/rig/prop.ts";
import { bootedStock } from "../../benchmarks/rig/stock.ts";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { flashFromHex } from "../../src/rig/emulator/hex.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { startLiveBoard } from "../../src/rig/emulator/live-board.ts";
import { attachUart } from "../../src/rig/emulator/uart.ts";
import { crc16 } from "../../src/rig/wire/crc.ts";
import { encodeCommand, reportReader } from "../../src/rig/wire/frames.ts";
import { framesOf, MS, stopButton } from "./fingers.ts";

describe("the emulated UART", () => {
  const { UCSRA, UCSRB, UDR } = usart0Config;
  function uart() {
    const [cpu, sent] = [new CPU(new Uint16Array(16)), []];
    const line = attachUart(cpu, (byte) => sent.push(byte));
    cpu.writeData(UCSRB, 0x18);
    function unread() {
      const bytes = [];
      while (cpu.readData(UCSRA) & 0x80) bytes.push(cpu.readData(UDR));
      return bytes;
    }
    return { cpu, line, sent, unread };
  }

  test("keeps two bytes and the one being shifted in, also past a write to UCSR0B", () => {
    const { cpu, line, unread } = uart();
    for (const byte of [1, 2, 3, 4]) {
      line.byteBegins();
      line.byteArrives(byte);
    }
    cpu.writeData(UCSRB, 0x38);
    expect(unread()).toEqual([1, 2, 4]);
  });

  test("reports a byte when its stop bit has gone", () => {
    const { cpu, line, sent } = uart();
    cpu.writeData(UDR, 7);
    cpu.cycles = line.cyclesPerByte() - 1;
    cpu.tick();
    expect(sent).toEqual([]);
    cpu.cycles++;
    cpu.tick();
    expect(sent).toEqual([7]);
  });
});

test("a damaged hex file is refused by its line", () => {
  expect([...flashFromHex(":020001000102FA\r\n:00000001FF\n").slice(0, 4)]).toEqual([255, 1, 2, 255]);
  expect(() => flashFromHex(":020001000102FA\n:020001000103FA\n")).toThrow("line 2");
});

test("a host at another speed hears nothing", () => {
  const [board, heard] = [emulatedBoard({ hex: bigboardHex() }), []];
  board.onSerial((byte) => heard.push(byte));
  board.setBaud(115_200);
  board.run(20 * MS);
  board.setBaud(57_600);
  board.write([0xf9]);
  board.run(5 * MS);
  expect(heard).toEqual([0xf9, 2, 5]);
});

test("node-pixel's own firmware runs, and its LED signal is decoded", () => {
  const board = bootedStock();
  const frames = framesOf(board);
  const strip = nodePixelStrip(2, board.write);
  strip.pixel(1).color([255, 129, 2]);
  strip.show();
  board.run(10 * MS);
  expect(frames.map(({ pin, bytes }) => [pin, ...bytes])).toEqual([[6, 0, 0, 0, 129, 255, 2]]);
});

test("a live board plays a spin over its stream, and keeps a tap that a stalled host sent all at once", async () => {
  const board = await startLiveBoard({ hex: bigboardHex() });
  onTestFinished(() => board.stop());
  const [read, reports, frames, lamps] = [reportReader(), [], [], []];
  const has = (kind) =>
    vi.waitUntil(() => reports.find((report) => report.kind === kind), { timeout: 60_000 });
  const serial = board.connect().on("data", (bytes) => reports.push(...read(bytes)));
  board.onFrame((frame) => frames.push(frame));
  board.onOutput(({ pin, high }) => lamps.push([pin, high]));
  await has("hello");
  const path = [3, 14, 8];
  for (const command of [
    { kind: "hold", silenceMs: 600_000 },
    { kind: "lamps", seats: [2] },
    { kind: "schedule", firstHop: 0, squares: path },
    {
      kind: "spin",
      window: 1,
      seat: 2,
      hops: 3,
      checksum: crc16(path),
      hopUs: 50 * MS,
      ms: 600_000,
      colour: 9,
      restColour: 0,
    },
  ]) {
    serial.write(encodeCommand(command, 0));
  }
  await has("hopped");
  board.setSwitch(stopButton(2), true, { bounce: true });
  board.setSwitch(stopButton(2), false);
  const { hop } = await has("stopped");
  expect([litSquare(frames.at(-1)), lamps]).toEqual([path[hop % 3], [[15, true]]]);
  expect(board.emulatedMs()).toBeGreaterThan(frames.at(-1).litUs / MS - 1);
});
