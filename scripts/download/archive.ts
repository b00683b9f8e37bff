import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { Header } from "tar";
import type { Entry } from "./contents.ts";

const TAR_BLOCK_BYTES = 512;

export function zipOf(folder: string, entries: readonly Entry[]): Uint8Array {
  return zipSync(Object.fromEntries(entries.map(({ path, bytes }) => [`${folder}/${path}`, bytes])));
}

/** Made from memory, so that its modes are right whichever system makes it. */
export function tarballOf(folder: string, entries: readonly Entry[]): Uint8Array {
  const mtime = new Date();
  const blocks = entries.flatMap(({ path, bytes, executable }) => {
    const head = Buffer.alloc(TAR_BLOCK_BYTES);
    const fields = { path: `${folder}/${path}`, mode: executable ? 0o755 : 0o644, size: bytes.length };
    const needsPax = new Header({ ...fields, type: "File", uid: 0, gid: 0, mtime }).encode(head);
    if (needsPax) throw new Error(`${path} is too long, or not ASCII, for a plain tar header`);
    return [head, bytes, Buffer.alloc(-bytes.length & (TAR_BLOCK_BYTES - 1))];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK_BYTES)]));
}
