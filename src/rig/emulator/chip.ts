import {
  AVRADC,
  AVRClock,
  AVRTimer,
  AVRWatchdog,
  adcConfig,
  avrInstruction,
  CPU,
  clockConfig,
  timer0Config,
  timer2Config,
  watchdogConfig,
} from "avr8js";
import type { Pin } from "../wire/pins.ts";
import { type Agenda, CYCLES_PER_US } from "./agenda.ts";
import { attachPorts } from "./ports.ts";
import { selfProgramming } from "./self-programming.ts";
import { attachTimer1 } from "./timer1.ts";
import { attachUart, type Uart } from "./uart.ts";

export const RAM_BYTES = 2048;
const RAM_START = 0x100;
const SMCR = 0x53;
const SLEEP_ENABLED = 0x01;
const [ADC_ON, ADC_START] = [0x80, 0x40];
const RESET_FLAGS = { pin: 0x02, watchdog: 0x08 };
const SLEEP = 0x9588;
const SPM = 0x95e8;
const SEI = 0x9478;
const RETI = 0x9518;
/** Entering an interrupt takes four cycles, of which avr8js counts two. Waking takes four more. */
const UNCOUNTED_ENTRY_CYCLES = 2;
const WAKE_CYCLES = 4;

export type ResetCause = keyof typeof RESET_FLAGS;

/** Everything that outlives a reset. */
export interface Socket {
  readonly flash: Uint8Array;
  readonly bootAddress: number;
  readonly agenda: Agenda;
  groundedPins(): number;
  driven(pin: Pin, high: boolean): void;
  sent(byte: number): void;
  watchdogExpired(): void;
}

/** An ATmega328P in avr8js, from one reset to the next. */
export class Chip {
  readonly cpu: CPU;
  readonly ram: Uint8Array;
  /** The voltage on A0 to A5. */
  readonly volts: number[];
  readonly uart: Uart;
  readonly refreshPins: () => void;
  readonly #agenda: Agenda;
  readonly #programFlash: () => void;
  #asleep = false;

  constructor(socket: Socket, cause: ResetCause, before: Chip | null) {
    const { buffer, byteOffset, length } = socket.flash;
    const cpu = new CPU(new Uint16Array(buffer, byteOffset, length / 2), RAM_BYTES);
    this.cpu = cpu;
    this.#agenda = socket.agenda;
    this.ram = cpu.data.subarray(RAM_START);
    if (before !== null) this.ram.set(before.ram);
    cpu.cycles = before?.cpu.cycles ?? 0;
    cpu.pc = socket.bootAddress / 2;
    cpu.data[watchdogConfig.MCUSR] = RESET_FLAGS[cause];
    cpu.reset = socket.watchdogExpired;

    this.refreshPins = attachPorts(cpu, socket.groundedPins, socket.driven);
    this.uart = attachUart(cpu, socket.sent);
    this.#programFlash = selfProgramming(cpu);
    attachTimer1(cpu);
    new AVRTimer(cpu, timer0Config);
    new AVRTimer(cpu, timer2Config);
    new AVRWatchdog(cpu, watchdogConfig, new AVRClock(cpu, CYCLES_PER_US * 1e6, clockConfig));
    this.volts = new AVRADC(cpu, adcConfig).channelValues;
    if (before !== null) Object.assign(this.volts, before.volts);
  }

  /** The first cycle at which the chip has something to do by itself. */
  nextBusyCycle(): number {
    const { cpu } = this;
    if (!this.#asleep || cpu.nextInterrupt >= 0) return cpu.cycles;
    // avr8js keeps its queue of events private, and has no sleep that would need it.
    const { nextClockEvent } = cpu as unknown as { nextClockEvent: { cycles: number } | null };
    return nextClockEvent?.cycles ?? Number.POSITIVE_INFINITY;
  }

  #sleep(): void {
    const { cpu } = this;
    this.#asleep = ((cpu.data[SMCR] ?? 0) & SLEEP_ENABLED) !== 0;
    // From the datasheet: a converter that is on starts a conversion as the chip goes idle.
    const converter = cpu.data[adcConfig.ADCSRA] ?? 0;
    if (this.#asleep && converter & ADC_ON) cpu.writeData(adcConfig.ADCSRA, converter | ADC_START);
  }

  /** Runs up to `cycle` or the agenda's next entry, whichever comes first. Sleep costs nothing. */
  runTo(cycle: number): void {
    const { cpu } = this;
    const agenda = this.#agenda;
    while (cpu.cycles < cycle && cpu.cycles < agenda.next) {
      if (this.#asleep) {
        cpu.cycles = Math.max(cpu.cycles + 1, Math.min(cycle, agenda.next, this.nextBusyCycle()));
      } else {
        const opcode = cpu.progMem[cpu.pc];
        avrInstruction(cpu);
        // The chip runs one more instruction after these before it takes an interrupt.
        if (opcode === SEI || opcode === RETI) continue;
        if (opcode === SLEEP) this.#sleep();
        if (opcode === SPM) this.#programFlash();
      }
      const { pc } = cpu;
      cpu.tick();
      if (cpu.pc === pc) continue;
      cpu.cycles += UNCOUNTED_ENTRY_CYCLES + (this.#asleep ? WAKE_CYCLES : 0);
      this.#asleep = false;
    }
  }
}
