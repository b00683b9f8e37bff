import iconv from "iconv-lite";
import { chardet } from "jschardet";

export interface Decoded {
  /** Every line ends in a bare line feed. */
  readonly text: string;
  readonly encoding: string;
}

/** Text in the encoding that is named, or in the likeliest of a list. Null for bytes that are no text. */
export function decode(bytes: Buffer, from: string | readonly string[]): Decoded | null {
  const encoding =
    typeof from === "string"
      ? from
      : chardet.detect(bytes, { includeEncodings: [...from], maxBytes: bytes.length + 1 }).encoding;
  return encoding === null
    ? null
    : { encoding, text: iconv.decode(bytes, encoding).replace(/\r\r?\n|\r/g, "\n") };
}
