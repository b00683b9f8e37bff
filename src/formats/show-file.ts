import { createHash } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { unzipSync, type Zippable, zipSync } from "fflate";
import { z } from "zod";
import { MAX_SHOW_FILE_BYTES, MAX_SHOW_FILE_MB } from "../protocol/show-file.ts";
import { Problem } from "../words/phrase.ts";

const FORMAT = 1;
const INDEX = "bigboard-show.json";
const BYTES_PER_MB = 1024 * 1024;
/** Text takes several times its size once it is parsed. */
const MAX_TEXT_MB = 100;
const MAX_FILES = 20_000;
/** Where a zip has the name of its first file. */
const FIRST_NAME_AT = 30;
export const SHOW_FILE_HEAD_BYTES = FIRST_NAME_AT + INDEX.length;

export const MEDIA_FOLDER = "media/";

/** The SHA-256 of each file by its path, since fflate does not check a zip's own sums. */
const index1 = z.object({ format: z.literal(FORMAT), files: z.record(z.string(), z.string()) });

/** By their path in the data folder. */
export type ShowFiles = ReadonlyMap<string, Uint8Array>;

const sumOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** Whether a file begins as one of ours does, whatever has become of the rest. */
export function startsAsShowFile(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(FIRST_NAME_AT, SHOW_FILE_HEAD_BYTES)).toString() === INDEX;
}

export function checkShowSize(bytes: number): void {
  if (bytes > MAX_SHOW_FILE_BYTES)
    throw new Problem((words) => words.showFile.tooLarge(Math.ceil(bytes / BYTES_PER_MB), MAX_SHOW_FILE_MB));
}

/** On any system: Windows also climbs by a backslash, and names a drive or a stream with a colon. */
function checkPath(path: string): void {
  if (/^[/\\]|[:\p{Cc}]|(^|[/\\])\.\.([/\\]|$)/u.test(path))
    throw new Problem((words) => words.showFile.leavesFolder(path.replace(/\p{Cc}/gu, "?").slice(0, 200)));
}

/** Is told each file in turn, and throws at the first that breaks a limit. */
function limits(): (path: string, bytes: number) => void {
  const total = { files: 0, bytes: 0, text: 0 };
  return (path, bytes) => {
    checkPath(path);
    total.bytes += bytes;
    checkShowSize(total.bytes);
    if (/\.(json|toml)$/.test(path)) total.text += bytes;
    if (total.text > MAX_TEXT_MB * BYTES_PER_MB)
      throw new Problem((words) => words.showFile.tooMuchText(MAX_TEXT_MB));
    if (++total.files > MAX_FILES) throw new Problem((words) => words.showFile.tooManyFiles(MAX_FILES));
  };
}

/** An ordinary zip, with an index first. It keeps the reader's limits, so that what is written can be read. */
export async function packShow(files: ShowFiles): Promise<Uint8Array> {
  const sums: Record<string, string> = {};
  for (const [path, bytes] of files) {
    sums[path] = sumOf(bytes);
    await letOthersRun();
  }
  const index = Buffer.from(`${JSON.stringify({ format: FORMAT, files: sums }, null, 2)}\n`);
  const count = limits();
  const entries: Zippable = {};
  for (const [path, bytes] of [[INDEX, index] as const, ...files]) {
    count(path, bytes.length);
    // Pictures and clips are compressed already. A zip cannot hold the date of a Pi that thinks it is 1970.
    entries[path] = [bytes, { level: path.startsWith(MEDIA_FOLDER) ? 0 : 6, mtime: "2000-01-01T12:00" }];
  }
  const zipped = zipSync(entries);
  checkShowSize(zipped.length);
  return zipped;
}

/** A bomb is refused from the sizes in the directory, and fflate writes no file past its declared size. */
function unzipped(zipped: Uint8Array): Map<string, Uint8Array> {
  const count = limits();
  try {
    unzipSync(zipped, {
      filter({ name, size, originalSize }) {
        count(name, Math.max(size, originalSize));
        return false;
      },
    });
    return new Map(Object.entries(unzipSync(zipped)));
  } catch (error) {
    if (error instanceof Problem) throw error;
    const isZip = Buffer.from(zipped.subarray(0, 2)).toString() === "PK";
    throw new Problem((words) => words.showFile[isZip ? "cutShort" : "notAShow"]);
  }
}

function listedIn(index: Uint8Array): Record<string, string> {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(index));
    if (z.object({ format: z.number().gt(FORMAT) }).safeParse(json).success)
      throw new Problem((words) => words.showFile.newer);
    return index1.parse(json).files;
  } catch (error) {
    throw error instanceof Problem ? error : new Problem((words) => words.showFile.damaged(INDEX));
  }
}

/** The files that the index lists, each as it was packed. Throws a `Problem` whose phrase gives the cause. */
export async function unpackShow(zipped: Uint8Array): Promise<ShowFiles> {
  checkShowSize(zipped.length);
  const entries = unzipped(zipped);
  // A show that was unzipped and zipped again lies in a folder, beside whatever the system added.
  const found = [...entries].find(([path]) => `/${path}`.endsWith(`/${INDEX}`));
  if (!found) throw new Problem((words) => words.showFile.notAShow);
  const folder = found[0].slice(0, -INDEX.length);
  const files = new Map<string, Uint8Array>();
  for (const [path, sum] of Object.entries(listedIn(found[1]))) {
    checkPath(path);
    const bytes = entries.get(`${folder}${path}`);
    if (!bytes) throw new Problem((words) => words.showFile.lacks(path));
    if (sumOf(bytes) !== sum) throw new Problem((words) => words.showFile.damaged(path));
    files.set(path, bytes);
    await letOthersRun();
  }
  return files;
}
