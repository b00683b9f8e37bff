import { signal } from "../../src/system/signal.ts";

/** A device that is not an Arduino with a usable firmware: it gives `answer` to everything. */
export function stranger(answer) {
  const serial = signal();
  return { onSerial: serial.listen, write: () => answer.forEach(serial.send), runTo() {}, reset() {} };
}

/** What any Firmata firmware says of itself. */
export function firmataNamed(name) {
  return [0xf9, 2, 5, 0xf0, 0x79, 2, 5, ...[...Buffer.from(name)].flatMap((byte) => [byte, 0]), 0xf7];
}
