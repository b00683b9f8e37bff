// A chain of MAX7219 drivers, each with eight digits, as Maxim's datasheet describes the chip.
import { at } from "../../../machines/rules/basics.ts";

const [DECODE_MODE, INTENSITY, SCAN_LIMIT, SHUTDOWN, DISPLAY_TEST] = [0x9, 0xa, 0xb, 0xc, 0xf];
const POINT = 0x80;
/** Code B: 0 to 9, then -, E, H, L, P and a blank. */
const CODE_B = [
  0x7e, 0x30, 0x6d, 0x79, 0x33, 0x5b, 0x5f, 0x70, 0x7f, 0x7b, 0x01, 0x4f, 0x37, 0x0e, 0x67, 0x00,
];

export interface DisplayModule {
  /** From the left, where the usual module has digit 7. The point is bit 7, and segments A to G bits 6 to 0. */
  readonly segments: readonly number[];
  /** From 1 to 16. */
  readonly brightness: number;
}

export type DisplayPin = "data" | "clock" | "load";

function shown(registers: Uint8Array): DisplayModule {
  const read = (address: number) => registers[address] ?? 0;
  const testing = read(DISPLAY_TEST) & 1;
  const segments = [7, 6, 5, 4, 3, 2, 1, 0].map((digit) => {
    if (testing) return 0xff;
    if (!(read(SHUTDOWN) & 1) || digit > (read(SCAN_LIMIT) & 7)) return 0;
    const value = read(digit + 1);
    return (read(DECODE_MODE) >> digit) & 1 ? at(CODE_B, value & 0xf) | (value & POINT) : value;
  });
  return { segments, brightness: testing ? 16 : (read(INTENSITY) & 0xf) + 1 };
}

/** Call the result at each edge of a pin. `changed` gets the modules from the nearest to the farthest. */
export function max7219Chain(
  modules: number,
  changed: (displays: DisplayModule[]) => void,
): (pin: DisplayPin, high: boolean) => void {
  // At power-up every register is 0, which is shut down.
  const chips = Array.from({ length: modules }, () => ({ shift: 0, registers: new Uint8Array(16) }));
  const look = () => chips.map(({ registers }) => shown(registers));
  let data = 0;

  function shiftIn(): void {
    let bit = data;
    for (const chip of chips) [bit, chip.shift] = [chip.shift >> 15, ((chip.shift << 1) | bit) & 0xffff];
  }

  function latch(): void {
    const before = JSON.stringify(look());
    for (const { shift, registers } of chips) registers[(shift >> 8) & 0xf] = shift & 0xff;
    if (JSON.stringify(look()) !== before) changed(look());
  }

  return (pin, high) => {
    if (pin === "data") data = Number(high);
    else if (high && pin === "clock") shiftIn();
    else if (high) latch();
  };
}
