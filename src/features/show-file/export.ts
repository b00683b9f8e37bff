import type { MediaStore } from "../../engine/store/media.ts";
import { checkShowSize, MEDIA_FOLDER, packShow } from "../../formats/show-file.ts";
import { Problem } from "../../words/phrase.ts";
import { checkedMedia, mediaNamedIn } from "./media.ts";

/** Packs these files with every picture and clip that they name. What would be refused at the venue is refused now. */
export async function exportShow(
  texts: ReadonlyMap<string, string>,
  media: Pick<MediaStore, "read">,
): Promise<Uint8Array> {
  const files = new Map<string, Uint8Array>([...texts].map(([path, text]) => [path, Buffer.from(text)]));
  let size = 0;
  for (const [path, text] of texts) {
    for (const id of mediaNamedIn(text)) {
      if (files.has(`${MEDIA_FOLDER}${id}`)) continue;
      const bytes = await checkedMedia(id, await media.read(id));
      if (!bytes) throw new Problem((words) => words.showFile.mediaGone(`${MEDIA_FOLDER}${id}`, path));
      size += bytes.length;
      checkShowSize(size);
      files.set(`${MEDIA_FOLDER}${id}`, bytes);
    }
  }
  return packShow(files);
}
