import { MAX_MESSAGE_BYTES } from "../../src/protocol/wire.ts";
import { command, type Served } from "./child.ts";

const PIECE_BYTES = MAX_MESSAGE_BYTES / 2;
const FIFTY_MB = 50 * 1024 * 1024;

function table(header: string, rows: number, rowOf: (number: string) => string): Buffer {
  const lines = Array.from({ length: rows }, (_, index) => rowOf(String(index).padStart(6, "0")));
  return Buffer.from([header, ...lines].join("\r\n"));
}

const longRow = (n: string): string =>
  `"In the café’s quiz, which of these is the right answer to question ${n}?",Right ${n},A wrong one ${n},Another ${n},A third ${n}`;

/** A CSV file at each of the reader's two limits. Its line ends and its curly apostrophe each cost memory, as a real file's do. */
export const BIG_FILES = {
  "50-mb": (): Buffer =>
    table(
      "Question,Answer,Wrong 1,Wrong 2,Wrong 3",
      FIFTY_MB / (Buffer.byteLength(longRow("000000")) + 2) - 1,
      longRow,
    ),
  "million-rows": (): Buffer => table("Question,Answer,Wrong", 999_999, (n) => `What is ${n}?,a${n},b${n}`),
};

/** Sends a file in pieces, as the console does, and gives its preview's id. */
export async function upload(show: Served, bytes: Buffer): Promise<string> {
  for (let offset = 0; ; offset += PIECE_BYTES) {
    const base64 = bytes.toString("base64", offset, offset + PIECE_BYTES);
    const piece = { type: "upload-questions", name: "big.csv", size: bytes.length, offset, base64 };
    const preview = await command<{ id: string; skippedCount: number } | undefined>(show, piece);
    if (preview?.skippedCount) throw new Error(`${preview.skippedCount} rows were skipped`);
    if (preview) return preview.id;
  }
}
