import { createHash } from "node:crypto";
import type { FolderFiles } from "../../engine/store/disk.ts";
import type { MediaStore } from "../../engine/store/media.ts";
import { writeTogether } from "../../engine/store/together.ts";
import { MEDIA_FOLDER, unpackShow } from "../../formats/show-file.ts";
import type { ImportPreview, ShowChange } from "../../protocol/show-file.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { Problem } from "../../words/phrase.ts";
import { checkedMedia, mediaNamedIn } from "./media.ts";
import type { ShowPart } from "./show-part.ts";

const CONSENT_CHARS = 16;

export interface Destination {
  readonly words: Words;
  readonly parts: readonly ShowPart[];
  readonly folder: FolderFiles;
  readonly media: Pick<MediaStore, "read">;
}

export interface OpenShowFile {
  /** As the folder stands now. */
  preview(): ImportPreview;
  /** Takes the `replace` of the preview that was agreed to. Gives what it did, and the paths that it wrote. */
  import(replace: string | null): Promise<ImportPreview & { readonly paths: readonly string[] }>;
}

/** Checks all of a show file, and writes nothing yet. Throws a `Problem` whose phrase gives the cause. */
export async function openShowFile(zipped: Uint8Array, to: Destination): Promise<OpenShowFile> {
  const { words, parts, folder } = to;
  const files = await unpackShow(zipped);
  const texts = new Map<string, string>();
  for (const [path, bytes] of files) {
    if (path.startsWith(MEDIA_FOLDER)) continue;
    if (!parts.some((part) => part.owns(path)))
      throw new Problem((words) => words.showFile.unknownPart(path));
    texts.set(path, new TextDecoder().decode(bytes));
  }
  const arrivals = () =>
    parts.flatMap((part) =>
      [...texts]
        .filter(([path]) => part.owns(path))
        .flatMap(([path, text]) => {
          const arrival = part.arrival(path, text, folder, texts);
          return arrival ? [{ path, ...arrival }] : [];
        }),
    );

  const named = new Set(arrivals().flatMap(({ text }) => mediaNamedIn(text)));
  const newMedia = new Map<string, Uint8Array>();
  for (const id of named) {
    const path = `${MEDIA_FOLDER}${id}`;
    const bytes = await checkedMedia(id, files.get(path));
    if (!bytes) throw new Problem((words) => words.showFile[files.has(path) ? "damaged" : "lacks"](path));
    if (!(await checkedMedia(id, await to.media.read(id)))) newMedia.set(path, bytes);
  }
  const mediaChange: ShowChange = {
    action: newMedia.size > 0 ? "new" : "same",
    what: words.showFile.media(newMedia.size || named.size),
    before: null,
    note: null,
  };

  function plan(): { preview: ImportPreview; writes: Map<string, string> } {
    const all = arrivals();
    const writes = new Map<string, string>();
    const replaced = createHash("sha256");
    for (const { path, action, text } of all) {
      if (action === "new" || action === "replace") writes.set(path, text);
      if (action !== "replace") continue;
      const old = folder.read(path) ?? "";
      writes.set(`${path}.replaced`, old);
      replaced.update(path).update(old);
    }
    const changes = all.map(({ action, what, before, note }) => ({
      action,
      what: what(words),
      before: action === "replace" && before && before(words) !== what(words) ? before(words) : null,
      note: note?.(words) ?? null,
    }));
    const asks = changes.some(({ action }) => action === "replace");
    const preview = {
      changes: named.size > 0 ? [...changes, mediaChange] : changes,
      replace: asks ? replaced.digest("hex").slice(0, CONSENT_CHARS) : null,
    };
    return { preview, writes };
  }

  return {
    preview: () => plan().preview,
    async import(replace) {
      function agreed(): ReturnType<typeof plan> {
        const planned = plan();
        if (planned.preview.replace !== null && planned.preview.replace !== replace)
          throw new UserError(words.showFile.notAgreed);
        return planned;
      }
      let done = agreed();
      await writeTogether(words, folder.folder, newMedia, () => {
        // The host may have changed something while the media were being written.
        done = agreed();
        return done.writes;
      });
      return { ...done.preview, paths: [...done.writes.keys()] };
    },
  };
}
