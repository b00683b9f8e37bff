export const FLASH_BYTES = 32_768;

const DATA_RECORD = 0;
const HEADER_BYTES = 4;

/** The ATmega328P's flash with an Intel hex file written into it. Erased bytes are 0xFF. */
export function flashFromHex(hex: string): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  for (const [index, line] of hex.split("\n").entries()) {
    if (line.trim() === "") continue;
    const record = Buffer.from(line.trim().slice(1), "hex");
    const sum = record.reduce((total, byte) => total + byte, 0);
    if (record[0] !== record.length - HEADER_BYTES - 1 || sum % 256 !== 0) {
      throw new Error(`line ${index + 1} of the hex file is damaged`);
    }
    if (record[3] === DATA_RECORD) flash.set(record.subarray(HEADER_BYTES, -1), record.readUInt16BE(1));
  }
  return flash;
}
