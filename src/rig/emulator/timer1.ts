import { type CPU, timer1Config } from "avr8js";

const { TCCRB, TCNT, OCRA, TIFR, TIMSK } = timer1Config;
const DIVIDERS = [0, 1, 8, 64, 256, 1024];
const COUNTS = 0x1_0000;

/**
 * Timer1 in its normal mode, with overflow and compare A. avr8js's own timer wakes at every count, two million
 * times a second, so that a sleeping chip would cost as much as a busy one. This one wakes only at a match.
 */
export function attachTimer1(cpu: CPU): void {
  const interrupt = (address: number, mask: number) => ({
    address,
    flagRegister: TIFR,
    flagMask: mask,
    enableRegister: TIMSK,
    enableMask: mask,
  });
  const overflow = interrupt(timer1Config.ovfInterrupt, timer1Config.TOV);
  const compare = interrupt(timer1Config.compAInterrupt, timer1Config.OCFA);
  let divider = 0;
  let startCycle = 0;
  let startCount = 0;
  let compareCount = 0;
  /** The chip has one latch for the high byte of all 16-bit registers. */
  let highByte = 0;

  const countsSinceStart = () => (divider === 0 ? 0 : Math.floor((cpu.cycles - startCycle) / divider));
  const count = () => (startCount + countsSinceStart()) % COUNTS;

  function waitFor(target: number, reached: () => void): void {
    if (divider === 0) return;
    const ahead = (target - count() + COUNTS) % COUNTS || COUNTS;
    cpu.addClockEvent(reached, startCycle + (countsSinceStart() + ahead) * divider - cpu.cycles);
  }
  function overflowed(): void {
    cpu.setInterruptFlag(overflow);
    waitFor(0, overflowed);
  }
  function matched(): void {
    cpu.setInterruptFlag(compare);
    waitFor(compareCount, matched);
  }
  function restart(from: number, newDivider: number): void {
    [startCount, startCycle, divider] = [from, cpu.cycles, newDivider];
    cpu.clearClockEvent(overflowed);
    cpu.clearClockEvent(matched);
    waitFor(0, overflowed);
    waitFor(compareCount, matched);
  }

  cpu.readHooks[TCNT] = () => {
    highByte = count() >> 8;
    return count() & 0xff;
  };
  cpu.readHooks[TCNT + 1] = () => highByte;
  for (const address of [TCNT + 1, OCRA + 1]) {
    cpu.writeHooks[address] = (value) => {
      highByte = value;
    };
  }
  cpu.writeHooks[TCNT] = (value) => restart((highByte << 8) | value, divider);
  cpu.writeHooks[TCCRB] = (value) => restart(count(), DIVIDERS[value & 7] ?? 0);
  cpu.writeHooks[OCRA] = (value) => {
    compareCount = (highByte << 8) | value;
    cpu.clearClockEvent(matched);
    waitFor(compareCount, matched);
  };
  cpu.writeHooks[TIFR] = (value) => {
    for (const each of [overflow, compare]) cpu.clearInterruptByFlag(each, value);
    return true;
  };
  cpu.writeHooks[TIMSK] = (value) => {
    for (const each of [overflow, compare]) cpu.updateInterruptEnable(each, value);
  };
}
