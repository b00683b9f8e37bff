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

/** What a spin carries: the checksum of each hop's square, and then of each set's mask of Whammies. */
export function spinChecksum(schedule: readonly number[], sets: readonly (readonly number[])[] = []): number {
  const masks = sets.map((squares) => squares.reduce((bits, square) => bits | (1 << (square - 1)), 0));
  return crc16([...schedule, ...masks.flatMap((bits) => [bits & 0xff, (bits >> 8) & 0xff, bits >> 16])]);
}
