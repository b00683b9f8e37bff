const RATE_HZ = 8000;

/** A WAV file of silence. Each length is a file of its own. */
export function silence(seconds) {
  const samples = Math.round(seconds * RATE_HZ);
  const head = Buffer.from("RIFF....WAVEfmt ....................data....");
  for (const [at, value] of [
    [4, 36 + samples],
    [16, 16],
    [20, 0x1_0001],
    [24, RATE_HZ],
    [28, RATE_HZ],
    [32, 0x8_0001],
    [40, samples],
  ])
    head.writeUInt32LE(value, at);
  return Buffer.concat([head, Buffer.alloc(samples, 128)]);
}
