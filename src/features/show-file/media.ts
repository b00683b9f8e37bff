import { checkMedia, mediaTypeOf } from "../../formats/media.ts";
import { mediaIdPattern } from "../../protocol/media.ts";

/** The pictures and clips that a document names, whatever its shape. */
export function mediaNamedIn(text: string): string[] {
  return [...text.matchAll(new RegExp(`(?<=")${mediaIdPattern()}(?=")`, "g"))].map(([id]) => id);
}

/** Null unless the bytes are those that the id stands for, and pass as an upload must. */
export async function checkedMedia(
  id: string,
  bytes: Uint8Array | null | undefined,
): Promise<Uint8Array | null> {
  if (!bytes) return null;
  const kind = mediaTypeOf(id)?.startsWith("image/") ? "picture" : "audio";
  const checked = await checkMedia(bytes, kind).catch(() => null);
  return checked?.id === id ? bytes : null;
}
