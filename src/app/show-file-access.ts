import type { FolderFiles } from "../engine/store/disk.ts";
import { type MediaStore, openMediaStore } from "../engine/store/media.ts";
import type { Store } from "../engine/store/store.ts";
import { settleImport } from "../engine/store/together.ts";
import { exportShow } from "../features/show-file/export.ts";
import { type OpenShowFile, openShowFile } from "../features/show-file/import.ts";
import type { ShowFileAccess } from "../protocol/show-file.ts";
import { UserError } from "../system/user-error.ts";
import type { Words } from "../words/catalogues.ts";
import { Problem } from "../words/phrase.ts";
import { addGiven } from "./given-files.ts";
import { SHOW_PARTS } from "./show-parts.ts";

/** A data folder, whether or not a show is running on it. */
export interface ShowFolder {
  readonly words: Words;
  readonly folder: FolderFiles;
  readonly media: MediaStore;
}

/** It writes nothing to the folder. */
export async function showFileOf({ words, folder, media }: ShowFolder): Promise<Uint8Array> {
  try {
    const texts = new Map(SHOW_PARTS.flatMap((part) => part.gather(folder)));
    const givenMedia = openMediaStore(words, null);
    await addGiven(texts, folder, givenMedia);
    return await exportShow(texts, { read: async (id) => (await givenMedia.read(id)) ?? media.read(id) });
  } catch (error) {
    throw error instanceof Problem ? new UserError(words.showFile.cannotExport(error.phrase(words))) : error;
  }
}

export function checkedShowFile(bytes: Uint8Array, to: ShowFolder): Promise<OpenShowFile> {
  const { words } = to;
  return openShowFile(bytes, { ...to, parts: SHOW_PARTS }).catch((error: unknown) => {
    throw error instanceof Problem ? new UserError(words.showFile.refused(error.phrase(words))) : error;
  });
}

/** For a running show. `reopen` has those read their files again who keep them in no document. */
export function showFileAccess(
  { words, media, store }: Omit<ShowFolder, "folder"> & { readonly store: Store },
  reopen: (paths: readonly string[]) => void,
): ShowFileAccess {
  const here = { words, media, folder: store.files };
  let importing: Promise<unknown> = Promise.resolve();

  async function take(bytes: Uint8Array, replace: string | null): ReturnType<ShowFileAccess["import"]> {
    // What waits for the disk would later be written over the imported show.
    const { failing } = store.view();
    if (failing) throw new UserError(failing);
    settleImport(words, store.files.folder);
    const { paths, ...done } = await (await checkedShowFile(bytes, here)).import(replace);
    reopen(paths);
    store.imported(paths);
    return done;
  }

  return {
    export: () => showFileOf(here),
    check: async (bytes) => (await checkedShowFile(bytes, here)).preview(),
    import(bytes, replace) {
      const taken = importing.then(() => take(bytes, replace));
      importing = taken.catch(() => {});
      return taken;
    },
  };
}
