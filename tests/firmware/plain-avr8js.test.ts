import * as avr from "avr8js";
import { expect, test } from "vitest";
import { flashFromHex } from "../../src/rig/emulator/hex.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { encodeCommand, reportReader } from "../../src/rig/wire/frames.ts";

// Our emulator has a UART, a timer and a sleep of its own. The hex must not depend on them.
test("the hex rules on a buzz in avr8js as it comes", () => {
  const cpu = new avr.CPU(new Uint16Array(flashFromHex(bigboardHex()).buffer), 2048);
  const uart = new avr.AVRUSART(cpu, avr.usart0Config, 16e6);
  const [portD] = [avr.portDConfig, avr.portBConfig, avr.portCConfig].map(
    (port) => new avr.AVRIOPort(cpu, port),
  );
  new avr.AVRTimer(cpu, avr.timer1Config);
  const [read, reports] = [reportReader(), []];
  uart.onByteTransmit = (byte) => reports.push(...read([byte]));
  function run(us) {
    for (const end = cpu.cycles + us * 16; cpu.cycles < end; cpu.tick()) avr.avrInstruction(cpu);
  }
  function send(command) {
    for (const byte of encodeCommand(command, 0)) {
      uart.writeByte(byte);
      run(175);
    }
    run(5000);
  }

  for (const pin of [2, 3, 4]) portD.setPin(pin, true);
  run(10_000);
  send({ kind: "hold", silenceMs: 1000 });
  send({
    kind: "openBuzzers",
    window: 1,
    seats: [1, 2, 3],
    ms: 500,
    lockoutMs: 0,
    deafMs: [0, 0, 0],
    gatherMs: 1,
    lamp: true,
    draw: 0,
  });
  portD.setPin(4, false);
  run(12);
  portD.setPin(2, false);
  run(15_000);
  expect(reports.slice(0, 3).map(({ kind }) => kind)).toEqual(["hello", "ack", "ack"]);
  expect(reports.find(({ kind }) => kind === "buzzed")).toMatchObject({ seat: 3, tie: false });
});
