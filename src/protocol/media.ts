import { z } from "zod";

/** The fields of a question that hold media, which are also the two kinds of file. */
export const MEDIA_KINDS = ["picture", "audio"] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

export const MAX_MEDIA_MB: Readonly<Record<MediaKind, number>> = { picture: 10, audio: 20 };
export const MAX_MEDIA_BYTES = Math.max(...Object.values(MAX_MEDIA_MB)) * 1024 * 1024;

/** By the extension that ends an id. */
export const MEDIA_TYPES: Readonly<Record<MediaKind, Readonly<Record<string, string>>>> = {
  picture: { png: "image/png", jpg: "image/jpeg", webp: "image/webp", gif: "image/gif" },
  audio: { mp3: "audio/mpeg", wav: "audio/wav", ogg: "audio/ogg", m4a: "audio/mp4" },
};

export interface Media {
  /** A hash of the content, and the extension of its type. It gives the content away, so it is the host's secret. */
  readonly id: string;
  readonly type: string;
}

export const MEDIA_HASH_CHARS = 32;

/** Matches the id of a file of these kinds. */
export function mediaIdPattern(kinds: readonly MediaKind[] = MEDIA_KINDS): string {
  return `[0-9a-f]{${MEDIA_HASH_CHARS}}\\.(?:${kinds.flatMap((kind) => Object.keys(MEDIA_TYPES[kind])).join("|")})`;
}

export function mediaIdArg(...kinds: readonly MediaKind[]): z.ZodString {
  return z.string().regex(new RegExp(`^${mediaIdPattern(kinds)}$`));
}
