import type { CPU } from "avr8js";

const SPMCSR = 0x57;
const PAGE_BYTES = 128;
const FILL = 0x01;
const ERASE = 0x03;
const WRITE = 0x05;

/** The SPM instruction, which avr8js lacks and by which a bootloader writes the flash. */
export function selfProgramming(cpu: CPU): () => void {
  const page = new Uint8Array(PAGE_BYTES).fill(0xff);
  return () => {
    const address = cpu.dataView.getUint16(30, true) % cpu.progBytes.length;
    const start = address - (address % PAGE_BYTES);
    const operation = cpu.data[SPMCSR];
    if (operation === FILL) page.set(cpu.data.subarray(0, 2), (address - start) & ~1);
    if (operation === ERASE) cpu.progBytes.fill(0xff, start, start + PAGE_BYTES);
    if (operation === WRITE) {
      // Writing can only clear bits, so a page that was not erased comes out wrong, as on a chip.
      cpu.progBytes.set(
        page.map((byte, offset) => byte & (cpu.progBytes[start + offset] ?? 0)),
        start,
      );
      page.fill(0xff);
    }
    cpu.data[SPMCSR] = 0;
  };
}
