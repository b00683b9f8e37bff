import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { Disk } from "../engine/store/disk.ts";
import { parseJson } from "../engine/store/documents.ts";
import type { Store } from "../engine/store/store.ts";

const KEY_FILE = "host-key.json";
const KEY_BYTES = 16;
const savedSchema = z.object({ key: z.string().regex(/^[\w-]{16,200}$/) });

export interface HostKey {
  readonly text: string;
  /** Takes the same time however much of `given` is right. */
  fits(given: string): boolean;
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** The key is made once for a data folder, so that an open console or a bookmark outlasts a restart. */
export function openHostKey(store: Store): HostKey {
  const file = store.document(KEY_FILE, savedSchema);
  const saved = file.read();
  const key = saved?.key ?? randomBytes(KEY_BYTES).toString("hex");
  if (!saved) file.write({ key });
  const expected = digest(key);
  return { text: key, fits: (given) => timingSafeEqual(digest(given), expected) };
}

/** For a second program, which leaves the folder as it is. Only the folder's owner may read the file. */
export function savedHostKey(disk: Disk): string | null {
  return savedSchema.safeParse(parseJson(disk.read(KEY_FILE) ?? "")).data?.key ?? null;
}

/** A phone's id may be shown and stored. Only its token, which is neither, lets a page act as it. */
export function phoneIdFor(token: string): string {
  return digest(token).toString("hex").slice(0, 24);
}
