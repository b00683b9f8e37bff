/** CRC-16/MCRF4XX, which is avr-libc's `_crc_ccitt_update` started at 0xFFFF. */
export function crc16(bytes: Iterable<number>): number {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0x8408 : crc >>> 1;
  }
  return crc;
}

/** What a `show` command carries: the checksum of every LED's colour, each given as 0xRRGGBB. */
export function pictureChecksum(colours: readonly number[]): number {
  return crc16(colours.flatMap((colour) => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff]));
}
