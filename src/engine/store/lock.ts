import { existsSync, statSync } from "node:fs";
import { askHolder, truePath, tryLock } from "../../system/lock.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { settleImport } from "./together.ts";

const OWN_ORIGIN = /^http:\/\/(localhost|[\d.]+)(:\d+)?$/;

export class FolderInUse extends UserError {
  readonly folder: string;

  constructor(words: Words, folder: string) {
    super(words.store.inUse(folder));
    this.folder = folder;
  }
}

/** Keeps a second bigboard out of a data folder, and gives the way to let go. `origin` is where its pages will be. */
export async function lockFolder(
  words: Words,
  folder: string,
  platform = process.platform,
  origin?: Promise<string>,
): Promise<() => void> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UserError(words.store.notAFolder(folder));
  const unlock = await tryLock(truePath(folder), platform, origin);
  if (!unlock) throw new FolderInUse(words, folder);
  // Nobody may read a folder that a kill has left half way through an import.
  settleImport(words, folder);
  return unlock;
}

/** Where the show that has this folder serves its pages. Null if what has it is no show. */
export async function originOfShowIn(folder: string, platform = process.platform): Promise<string | null> {
  const origin = await askHolder(truePath(folder), platform);
  return OWN_ORIGIN.test(origin) ? origin : null;
}
