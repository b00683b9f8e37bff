import { type CPU, usart0Config } from "avr8js";

const { UCSRA, UCSRB, UBRRL, UBRRH, UDR } = usart0Config;
const RECEIVED = 0x80;
const SENT = 0x40;
const EMPTY = 0x20;
const DOUBLE_SPEED = 0x02;
const RECEIVER_ON = 0x10;
const FIFO_BYTES = 2;
export const BITS_PER_BYTE = 10;

export interface Uart {
  cyclesPerByte(): number;
  /** A start bit. It overruns a byte that is still waiting in the shift register. */
  byteBegins(): void;
  byteArrives(byte: number): void;
}

/**
 * USART0 at 8N1, in place of avr8js's, which loses bytes that a chip keeps. This one has the two-byte receive
 * FIFO, keeps the receive flag when UCSR0B is written, and reports a sent byte at its stop bit.
 */
export function attachUart(cpu: CPU, sent: (byte: number) => void): Uart {
  const interrupt = (address: number, mask: number, constant: boolean) => ({
    address,
    constant,
    flagRegister: UCSRA,
    flagMask: mask,
    enableRegister: UCSRB,
    enableMask: mask,
  });
  const received = interrupt(usart0Config.rxCompleteInterrupt, RECEIVED, true);
  const empty = interrupt(usart0Config.dataRegisterEmptyInterrupt, EMPTY, true);
  const finished = interrupt(usart0Config.txCompleteInterrupt, SENT, false);
  /** The FIFO, then the shift register. */
  const incoming: number[] = [];
  /** The shift register, then the data register. */
  const outgoing: number[] = [];

  const read = (address: number) => cpu.data[address] ?? 0;
  const cyclesPerByte = () =>
    ((read(UBRRH) << 8) + read(UBRRL) + 1) * (read(UCSRA) & DOUBLE_SPEED ? 8 : 16) * BITS_PER_BYTE;

  function shiftOut(): void {
    cpu.setInterruptFlag(empty);
    cpu.addClockEvent(() => {
      sent(outgoing.shift() ?? 0);
      if (outgoing.length > 0) shiftOut();
      else cpu.setInterruptFlag(finished);
    }, cyclesPerByte());
  }

  cpu.data[UCSRA] = EMPTY;
  cpu.writeHooks[UCSRA] = (value, old) => {
    cpu.data[UCSRA] = (old & ~DOUBLE_SPEED) | (value & DOUBLE_SPEED);
    cpu.clearInterruptByFlag(finished, value);
    return true;
  };
  cpu.writeHooks[UCSRB] = (value) => {
    for (const each of [received, empty, finished]) cpu.updateInterruptEnable(each, value);
  };
  cpu.writeHooks[UDR] = (value) => {
    if (!(read(UCSRA) & EMPTY)) return true;
    if (outgoing.push(value) === 1) shiftOut();
    else cpu.clearInterrupt(empty);
    return true;
  };
  cpu.readHooks[UDR] = () => {
    const byte = incoming.shift() ?? 0;
    if (incoming.length === 0) cpu.clearInterrupt(received);
    return byte;
  };

  return {
    cyclesPerByte,
    byteBegins() {
      incoming.splice(FIFO_BYTES);
    },
    byteArrives(byte) {
      if (!(read(UCSRB) & RECEIVER_ON)) return;
      incoming.push(byte);
      cpu.setInterruptFlag(received);
    },
  };
}
