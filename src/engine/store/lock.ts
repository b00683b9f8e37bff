import { existsSync, statSync } from "node:fs";
import { truePath, tryLock } from "../../system/lock.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";

/** Keeps a second bigboard out of a data folder, and gives the way to let go. */
export async function lockFolder(
  words: Words,
  folder: string,
  platform = process.platform,
): Promise<() => void> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UserError(words.store.notAFolder(folder));
  const unlock = await tryLock(truePath(folder), platform);
  if (!unlock) throw new UserError(words.store.inUse(folder));
  return unlock;
}
