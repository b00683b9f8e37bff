import { inflateRawSync } from "node:zlib";
import { Unreadable } from "../bank.ts";
import { checkSize } from "../limits.ts";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const ZIP64_END_OF_DIRECTORY = Buffer.from("PK\x06\x06", "latin1");
const DIRECTORY_ENTRY = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;

/** A part's text by its path in lower case. Each part is given out once. */
export type Archive = (path: string) => string | undefined;

export function damaged(): Unreadable {
  return new Unreadable((words) => words.refusedFile.damagedWorkbook);
}

/**
 * Refuses a bomb from the sizes in the directory, before anything is inflated. No part may then
 * inflate past its declared size, so a directory that lies gains nothing.
 */
export function openZip(bytes: Buffer): Archive {
  const entries = orDamaged(() => directoryOf(bytes));
  checkSize(
    [...entries.values()].reduce((sum, { size }) => sum + size, 0),
    "unzipped",
  );
  return (path) => {
    const entry = entries.get(path);
    if (!entry) return undefined;
    entries.delete(path);
    return orDamaged(() => {
      const { offset, size, method } = entry;
      const start = offset + 30 + bytes.readUInt16LE(offset + 26) + bytes.readUInt16LE(offset + 28);
      if (method === STORED) return bytes.toString("utf8", start, start + size);
      return inflateRawSync(bytes.subarray(start), { maxOutputLength: size + 1 }).toString("utf8");
    });
  };
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw damaged();
  }
}

/** The offsets are those of PKWARE's APPNOTE, sections 4.3.12 to 4.3.16 and 4.5.3. */
function directoryOf(bytes: Buffer): Map<string, { offset: number; size: number; method: number }> {
  const end = bytes.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw damaged();
  let at = bytes.readUInt32LE(end + 16);
  if (at === SEE_ZIP64) at = Number(bytes.readBigUInt64LE(bytes.lastIndexOf(ZIP64_END_OF_DIRECTORY) + 48));
  const entries: ReturnType<typeof directoryOf> = new Map();
  while (bytes.readUInt32LE(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    let extra = nameEnd;
    while (extra + 4 <= extraEnd && bytes.readUInt16LE(extra) !== 1)
      extra += 4 + bytes.readUInt16LE(extra + 2);
    let wideFields = 0;
    const [size = 0, , offset = 0] = [24, 20, 42].map((field) => {
      const value = bytes.readUInt32LE(at + field);
      return value === SEE_ZIP64 ? Number(bytes.readBigUInt64LE(extra + 4 + 8 * wideFields++)) : value;
    });
    const path = bytes.toString("utf8", at + 46, nameEnd).replaceAll("\\", "/");
    entries.set(path.toLowerCase(), { offset, size, method: bytes.readUInt16LE(at + 10) });
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}
