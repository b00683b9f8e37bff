import { posix } from "node:path";
import { unzipSync } from "fflate";
import { decode } from "../decode.ts";
import { type Files, Unreadable } from "./bank.ts";
import { checkSize } from "./limits.ts";

/** Zip programs that do not say how a name is encoded use one of these. fflate gives such a name as Latin-1. */
const NAME_ENCODINGS = ["utf-8", "cp850"];

export interface Archive {
  readonly paths: readonly string[];
  bytes(path: string): Buffer | undefined;
  text(path: string): string | undefined;
  /** The files as a bank in `folder` would name them. */
  files(folder: string): Files;
}

export function damaged(): Unreadable {
  return new Unreadable((words) => words.refusedFile.damaged);
}

/** Whoever types a file's name on Windows or a Mac need not mind its case, its slashes or how its accents are coded. */
export function pathKey(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).normalize("NFC").toLowerCase();
}

export function openZip(zipped: Uint8Array): Archive {
  const parts = unzipped(zipped);
  const byPath = new Map<string, Buffer>();
  for (const [path, part] of parts) {
    const spellings = NAME_ENCODINGS.map(
      (encoding) => decode(Buffer.from(path, "latin1"), encoding)?.text ?? path,
    );
    for (const spelling of [path, ...spellings])
      byPath.set(pathKey(spelling), Buffer.from(part.buffer, part.byteOffset, part.length));
  }
  const byName = new Map<string, Buffer | undefined>();
  for (const [path, part] of byPath)
    byName.set(posix.basename(path), byName.has(posix.basename(path)) ? undefined : part);
  const isFlat = parts.every(([path]) => !path.includes("/"));
  const bytes = (path: string) => byPath.get(pathKey(path));
  return {
    paths: parts.map(([path]) => path),
    bytes,
    text: (path) => bytes(path)?.toString(),
    // Files that are dropped together lose their folders, and a bare name may mean a file in a folder of pictures.
    files: (folder) => (name) =>
      bytes(posix.join(folder, name)) ?? byName.get(isFlat ? posix.basename(pathKey(name)) : pathKey(name)),
  };
}

/** A bomb is refused from the sizes in the directory, and fflate writes no part past its declared size. */
function unzipped(zipped: Uint8Array): [path: string, bytes: Uint8Array][] {
  let total = 0;
  try {
    return Object.entries(
      unzipSync(zipped, {
        filter({ name, size, originalSize }) {
          total += Math.max(size, originalSize);
          checkSize(total, "unzipped");
          return !/(^|\/)(__MACOSX\/|\.[^/.]|~\$)|\/$/.test(name);
        },
      }),
    );
  } catch (error) {
    throw error instanceof Unreadable ? error : damaged();
  }
}
