import { createHash } from "node:crypto";
import { fileTypeFromBuffer } from "file-type";
import {
  MAX_MEDIA_MB,
  MEDIA_HASH_CHARS,
  MEDIA_TYPES,
  type Media,
  type MediaKind,
} from "../protocol/media.ts";
import { Problem } from "../words/phrase.ts";

const BYTES_PER_MB = 1024 * 1024;

/** Other names that file-type has for our types. Voice recorders label an M4A as MP4. */
const SAME_AS: Readonly<Record<string, string>> = {
  apng: "png",
  opus: "ogg",
  oga: "ogg",
  mp4: "m4a",
  m4b: "m4a",
};
const MP4_VIDEO_TRACK = "hdlr\0\0\0\0\0\0\0\0vide";

/** For a file that is not yet read. Throws a `Problem`, whose phrase follows the file's name. */
export function checkMediaSize(bytes: number, kind: MediaKind): void {
  const limit = MAX_MEDIA_MB[kind];
  if (bytes > limit * BYTES_PER_MB)
    throw new Problem((words) => words.media.tooLarge[kind](Math.ceil(bytes / BYTES_PER_MB), limit));
}

/** Judges a picture or a clip by its content, whatever its name. Throws as `checkMediaSize` does. */
export async function checkMedia(bytes: Uint8Array, kind: MediaKind): Promise<Media> {
  checkMediaSize(bytes.length, kind);
  const found = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext;
  const isVideo = found === "mp4" && Buffer.from(bytes).includes(MP4_VIDEO_TRACK);
  const extension = isVideo ? "" : (SAME_AS[found ?? ""] ?? found ?? "");
  const type = MEDIA_TYPES[kind][extension];
  if (!type) throw new Problem((words) => words.media.otherType[kind](found?.toUpperCase() ?? null));
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, MEDIA_HASH_CHARS);
  return { id: `${hash}.${extension}`, type };
}

/** Undefined for text that does not end as an id does. */
export function mediaTypeOf(id: string): string | undefined {
  const extension = id.slice(id.lastIndexOf(".") + 1);
  return new Map(Object.values(MEDIA_TYPES).flatMap(Object.entries)).get(extension);
}
