import * as fs from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { syncFolder } from "./disk.ts";

/** Files gather in the first, laid out as in the data folder. Renaming it to the second is the moment that they count. */
const GATHERING = "import.part";
const GATHERED = "import.ready";
const SYNCED = { mode: 0o600, flush: true };

export const hasUnfinishedImport = (folder: string): boolean => fs.existsSync(join(folder, GATHERED));

const discard = (path: string): void => fs.rmSync(path, { recursive: true, force: true });

/** Moves in the files of an import that counts, and drops those of one that does not. It needs the folder's lock. */
export function settleImport(words: Words, folder: string): void {
  const gathered = join(folder, GATHERED);
  try {
    if (fs.existsSync(join(folder, GATHERING))) discard(join(folder, GATHERING));
    if (!hasUnfinishedImport(folder)) return;
    syncFolder(folder);
    const paths = fs
      .readdirSync(gathered, { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? [relative(gathered, join(entry.parentPath, entry.name))] : []));
    for (const path of paths) {
      fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
      fs.renameSync(join(gathered, path), join(folder, path));
    }
    for (const inner of new Set(paths.map(dirname))) syncFolder(join(folder, inner));
    discard(gathered);
  } catch (error) {
    throw new UserError(words.showFile.unfinished(folder, causeOf(error)));
  }
}

/**
 * Writes every file or none, whatever becomes of the disk or the process. The `large` ones do not hold up the show.
 * `small` is asked for last, and may still refuse: from then on nothing else runs until all are in place.
 */
export async function writeTogether(
  words: Words,
  folder: string,
  large: ReadonlyMap<string, Uint8Array>,
  small: () => ReadonlyMap<string, string>,
): Promise<void> {
  const gathering = join(folder, GATHERING);
  const made: string[] = [];
  const unsynced = new Set<string>();
  /** Whatever could stop a file from moving in must fail now. */
  function placeFor(path: string): string {
    const [home, place] = [dirname(join(folder, path)), join(gathering, path)];
    const first = fs.mkdirSync(home, { recursive: true });
    if (first) made.push(first);
    fs.accessSync(home, fs.constants.W_OK);
    fs.mkdirSync(dirname(place), { recursive: true });
    unsynced.add(dirname(place)).add(dirname(dirname(place)));
    return place;
  }
  try {
    for (const [path, bytes] of large) await writeFile(placeFor(path), bytes, SYNCED);
    const texts = small();
    if (large.size + texts.size === 0) return;
    for (const [path, text] of texts) fs.writeFileSync(placeFor(path), text, SYNCED);
    for (const inner of unsynced) syncFolder(inner);
    fs.renameSync(gathering, join(folder, GATHERED));
  } catch (error) {
    if (fs.existsSync(gathering)) discard(gathering);
    for (const path of made.toReversed()) removeIfEmpty(path);
    throw error instanceof Error && "errno" in error
      ? new UserError(words.showFile.cannotSave(folder, causeOf(error)))
      : error;
  }
  settleImport(words, folder);
}

/** The show may have saved something there meanwhile. */
function removeIfEmpty(path: string): void {
  if (fs.readdirSync(path, { recursive: true, withFileTypes: true }).every((entry) => entry.isDirectory()))
    discard(path);
}
