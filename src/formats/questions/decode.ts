import { isUtf8 } from "node:buffer";
import type { Phrase } from "../../words/phrase.ts";
import { Unreadable } from "./bank.ts";

/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SNIFFED_BYTES = 4096;

export interface Decoded {
  /** Every line ends in a bare line feed. */
  readonly text: string;
  readonly notes: Phrase[];
}

export function decode(bytes: Buffer, encoding?: string): Decoded {
  const named = encoding ?? utf16Order(bytes);
  const legacy = named === undefined && !isUtf8(bytes);
  const text = legacy ? decodeMixed(bytes) : decodeAs(bytes, named ?? "utf-8");
  const controls = text.slice(0, SNIFFED_BYTES).match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 4 && controls * 25 > Math.min(text.length, SNIFFED_BYTES)) {
    throw new Unreadable((words) => words.refusedFile.binary);
  }
  if (legacy) refuseOtherScripts(text);
  return {
    text: text.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n"),
    notes: legacy ? [(words) => words.note.windows1252] : [],
  };
}

/** Without a byte-order mark, UTF-16 shows in the zero halves of its commas, spaces and line ends. */
function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) < 3 || Math.abs(lead) * 25 < start.length) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

function decodeAs(bytes: Buffer, encoding: string): string {
  try {
    const decoder = new TextDecoder(encoding);
    return decoder.encoding === "windows-1252"
      ? fromWindows1252(bytes.toString("latin1"))
      : decoder.decode(bytes);
  } catch {
    throw new Unreadable((words) => words.refusedFile.unknownEncoding(encoding));
  }
}

function fromWindows1252(latin1: string): string {
  return latin1.replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252_EXTRAS.charAt(char.charCodeAt(0) - 0x80));
}

/** A file edited on two systems has lines of both kinds, so each line is judged alone. */
function decodeMixed(bytes: Buffer): string {
  return bytes
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
      const raw = Buffer.from(rest, "latin1");
      return isUtf8(raw) ? raw.toString("utf8") : fromWindows1252(rest);
    });
}

/** Western text has an accent here and there. Cyrillic or Chinese read as Windows-1252 is nothing else. */
function refuseOtherScripts(text: string): void {
  const runs = text.slice(0, SNIFFED_BYTES * 16).match(/[\x80-\u024f\u02c6\u02dc\u2013-\u2122]+/g) ?? [];
  const garbled = runs.filter((run) => new Set(run).size >= 4).join("");
  if (garbled.length * 2 <= runs.join("").length) return;
  throw new Unreadable((words) => words.refusedFile.otherEncoding);
}
