// Small, real media files, made on the spot.

import { crc32, deflateSync } from "node:zlib";

function chunk(name, content) {
  const body = Buffer.concat([Buffer.from(name), content]);
  const numbers = Buffer.alloc(8);
  numbers.writeUInt32BE(content.length);
  numbers.writeUInt32BE(crc32(body), 4);
  return Buffer.concat([numbers.subarray(0, 4), body, numbers.subarray(4)]);
}

/** A flag of three upright bands. Each shade gives another file. */
export function png({ width = 90, height = 60, shade = 0 } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const bands = [
    [shade, 140, 70],
    [245, 245, 240],
    [205, 33, 42],
  ];
  const row = [0, ...Array.from({ length: width }, (_, x) => bands[Math.floor((3 * x) / width)]).flat()];
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(Buffer.from(row))))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A steady tone, in 8-bit samples at 8 kHz. */
export function wav({ seconds = 1, hertz = 440 } = {}) {
  const samples = Buffer.alloc(8000 * seconds).map(
    (_, at) => 128 + 60 * Math.sin((2 * Math.PI * hertz * at) / 8000),
  );
  const header = Buffer.from(
    "5249464600000000" +
      "57415645666d7420" +
      "1000000001000100" +
      "401f0000401f0000" +
      "0100080064617461" +
      "00000000",
    "hex",
  );
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
