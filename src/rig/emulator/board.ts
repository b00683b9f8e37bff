import { at } from "../../../machines/rules/basics.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { BAUD } from "../wire/messages.ts";
import { PIN_COUNT, type Pin } from "../wire/pins.ts";
import { Agenda, CYCLES_PER_US } from "./agenda.ts";
import { Chip, type ResetCause, type Socket } from "./chip.ts";
import { type FittedParts, partsByPin } from "./fitted-parts.ts";
import { flashFromHex } from "./hex.ts";
import type { DisplayModule } from "./max7219.ts";
import { type LedFrame, type OutputChange, outputPin } from "./output-pin.ts";
import type { Tone } from "./piezo.ts";
import { BITS_PER_BYTE } from "./uart.ts";

/** Two ends whose speeds differ by more than this do not understand each other. */
const BAUD_TOLERANCE = 0.045;
const CHECK_EVERY_US = 100;

export interface BoardOptions {
  /** The text of an Intel hex file. Join two to have both a bootloader and a sketch. */
  readonly hex: string;
  /** The byte at which a reset starts: 0x7E00 for Optiboot. 0 unless given. */
  readonly bootAddress?: number;
  readonly parts?: FittedParts;
}

/** An Uno in emulated time: nothing happens except inside the three `run` calls. Listeners must not call those. */
export interface EmulatedBoard {
  nowUs(): number;
  run(us: number): void;
  runTo(atUs: number): void;
  /** Runs until `done` holds, and says whether it did within `limitUs`. */
  runUntil(done: () => boolean, limitUs: number): boolean;
  /** Does something at an exact moment of a later run. */
  at(atUs: number, action: () => void): void;
  /** When the board will next do anything, unless it is disturbed. */
  nextBusyUs(): number;
  /** Queues bytes on the serial line to the board. They arrive at the line's speed. */
  write(bytes: Iterable<number>): void;
  /** The host's speed, 57,600 at first. Bytes are lost both ways while the chip is set to another. */
  setBaud(baud: number): void;
  onSerial(listener: (byte: number) => void): Cancel;
  /** Closes or opens a switch between a pin and ground. */
  setSwitch(pin: Pin, closed: boolean): void;
  /** Sets what the converter reads on A0 to A5, counted from 0. */
  setVolts(channel: number, volts: number): void;
  onFrame(listener: (frame: LedFrame) => void): Cancel;
  onOutput(listener: (change: OutputChange) => void): Cancel;
  onTone(listener: (tone: Tone) => void): Cancel;
  onDigits(listener: (displays: DisplayModule[]) => void): Cancel;
  isHigh(pin: Pin): boolean;
  /** Pulls the reset pin. RAM, switches and LEDs stay as they are. */
  reset(): void;
  readonly flash: Uint8Array;
  ram(): Uint8Array;
}

export function emulatedBoard({ hex, bootAddress = 0, parts = {} }: BoardOptions): EmulatedBoard {
  const agenda = new Agenda();
  const [serial, frames, outputs] = [signal<number>(), signal<LedFrame>(), signal<OutputChange>()];
  const listener = { frame: frames.send, change: outputs.send };
  const [tones, digits] = [signal<Tone>(), signal<DisplayModule[]>()];
  const fitted = partsByPin(parts, agenda, { tone: tones.send, digits: digits.send });
  const outputPins = Array.from(
    { length: PIN_COUNT },
    (_, pin) => fitted.get(pin) ?? outputPin(pin, agenda, listener),
  );
  const line: number[] = [];
  let cyclesPerByte = 0;
  let groundedPins = 0;
  let highPins = 0;

  const socket: Socket = {
    flash: flashFromHex(hex),
    bootAddress,
    agenda,
    groundedPins: () => groundedPins,
    driven(pin, high) {
      highPins = withBit(highPins, pin, high);
      at(outputPins, pin)(chip.cpu.cycles, high);
    },
    sent(byte) {
      if (speedsAgree()) serial.send(byte);
    },
    watchdogExpired: () => agenda.add(chip.cpu.cycles, () => reset("watchdog")),
  };
  let chip = new Chip(socket, "pin", null);

  const nowUs = () => chip.cpu.cycles / CYCLES_PER_US;
  const isHigh = (pin: Pin) => ((highPins >> pin) & 1) === 1;
  const speedsAgree = () => Math.abs(chip.uart.cyclesPerByte() / cyclesPerByte - 1) < BAUD_TOLERANCE;

  function setBaud(baud: number): void {
    cyclesPerByte = Math.round((CYCLES_PER_US * 1e6 * BITS_PER_BYTE) / baud);
  }
  setBaud(BAUD);

  function reset(cause: ResetCause): void {
    for (let pin = 0; pin < PIN_COUNT; pin++) if (isHigh(pin)) socket.driven(pin, false);
    chip = new Chip(socket, cause, chip);
  }

  function carryByte(startCycle: number): void {
    chip.uart.byteBegins();
    const endCycle = startCycle + cyclesPerByte;
    agenda.add(endCycle, () => {
      const byte = line.shift() ?? 0;
      if (speedsAgree()) chip.uart.byteArrives(byte);
      if (line.length > 0) carryByte(endCycle);
    });
  }

  function runTo(atUs: number): void {
    const cycle = Math.ceil(atUs * CYCLES_PER_US);
    do {
      chip.runTo(cycle);
      agenda.runDue(chip.cpu.cycles);
    } while (chip.cpu.cycles < cycle);
  }

  const nextBusyUs = () => Math.min(agenda.next, chip.nextBusyCycle()) / CYCLES_PER_US;

  return {
    nowUs,
    run: (us) => runTo(nowUs() + us),
    runTo,
    runUntil(done, limitUs) {
      const endUs = nowUs() + limitUs;
      while (!done() && nowUs() < endUs)
        runTo(Math.min(endUs, Math.max(nowUs() + CHECK_EVERY_US, nextBusyUs())));
      return done();
    },
    at: (atUs, action) => agenda.add(Math.round(atUs * CYCLES_PER_US), action),
    nextBusyUs,
    write(bytes) {
      const wasIdle = line.length === 0;
      for (const byte of bytes) line.push(byte);
      if (wasIdle && line.length > 0) carryByte(chip.cpu.cycles);
    },
    setBaud,
    onSerial: serial.listen,
    setSwitch(pin, closed) {
      groundedPins = withBit(groundedPins, pin, closed);
      chip.refreshPins();
    },
    setVolts(channel, volts) {
      chip.volts[channel] = volts;
    },
    onFrame: frames.listen,
    onOutput: outputs.listen,
    onTone: tones.listen,
    onDigits: digits.listen,
    isHigh,
    reset: () => agenda.add(chip.cpu.cycles, () => reset("pin")),
    flash: socket.flash,
    ram: () => chip.ram,
  };
}

function withBit(bits: number, bit: number, on: boolean): number {
  return on ? bits | (1 << bit) : bits & ~(1 << bit);
}
