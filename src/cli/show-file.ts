import * as fs from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { GIVEN_PATH } from "../app/given-files.ts";
import { checkedShowFile, type ShowFolder, showFileOf } from "../app/show-file-access.ts";
import { defaultDataFolder } from "../engine/store/data-folder.ts";
import { realDisk } from "../engine/store/disk.ts";
import { FolderInUse, lockFolder } from "../engine/store/lock.ts";
import { openMediaStore } from "../engine/store/media.ts";
import { PatientDisk } from "../engine/store/patient-disk.ts";
import { hasUnfinishedImport } from "../engine/store/together.ts";
import { checkShowSize, SHOW_FILE_HEAD_BYTES, startsAsShowFile } from "../formats/show-file.ts";
import type { ImportPreview } from "../protocol/show-file.ts";
import { systemClock } from "../system/clock.ts";
import { causeOf, UserError } from "../system/user-error.ts";
import type { Words } from "../words/catalogues.ts";
import { Problem } from "../words/phrase.ts";
import { askInTerminal } from "./ask.ts";

interface ImportOptions {
  readonly data?: string;
  readonly replace?: boolean;
  readonly dryRun?: boolean;
}

function folderAt(words: Words, dataDir: string): ShowFolder {
  const folder = new PatientDisk(words, realDisk(dataDir), systemClock, () => {});
  return { words, folder, media: openMediaStore(words, dataDir) };
}

/** A name in somebody else's file must not steer the terminal. */
const tame = (line: string): string => line.replace(/\p{Cc}/gu, " ");

function print(words: Words, { changes }: ImportPreview): void {
  const { actions } = words.showFile;
  const width = Math.max(...Object.values(actions).map(({ length }) => length)) + 2;
  for (const { action, what, before, note } of changes) {
    const lines = [before ?? what, before && `→ ${what}`, note].filter((line) => line !== null);
    for (const [index, line] of lines.entries())
      console.log(`  ${(index === 0 ? actions[action] : "").padEnd(width)}${tame(line)}`);
  }
}

/** An earlier export may be written over, and nothing else. */
async function write(words: Words, file: string, bytes: Uint8Array): Promise<void> {
  const part = `${file}.part`;
  try {
    const head = fs.existsSync(file)
      ? await buffer(fs.createReadStream(file, { end: SHOW_FILE_HEAD_BYTES }))
      : null;
    if (head?.length && !startsAsShowFile(head)) throw new UserError(words.showFile.otherFile(file));
    fs.writeFileSync(part, bytes, { flush: true });
    fs.renameSync(part, file);
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (fs.existsSync(part)) fs.rmSync(part);
    throw new UserError(words.showFile.cannotWrite(file, causeOf(error)));
  }
}

/** It only reads the folder, so a show may be running on it. */
export async function exportToFile(
  words: Words,
  file: string,
  { data }: { readonly data?: string },
): Promise<void> {
  const dataDir = resolve(data ?? defaultDataFolder());
  if (!fs.statSync(dataDir, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(words.store.notAFolder(dataDir));
  if (hasUnfinishedImport(dataDir)) (await lockFolder(words, dataDir))();
  const from = folderAt(words, dataDir);
  const bytes = await showFileOf(from);
  const { changes } = (await checkedShowFile(bytes, from)).preview();
  await write(words, file, bytes);
  console.log(words.showFile.exported(file));
  for (const { what } of changes) console.log(`  ${tame(what)}`);
}

function read(words: Words, file: string): Uint8Array {
  try {
    checkShowSize(fs.statSync(file).size);
    return fs.readFileSync(file);
  } catch (error) {
    throw new UserError(
      error instanceof Problem
        ? `${file}: ${words.showFile.refused(error.phrase(words))}`
        : words.showFile.cannotRead(file, causeOf(error)),
    );
  }
}

export async function importFromFile(words: Words, file: string, options: ImportOptions): Promise<void> {
  const dataDir = resolve(options.data ?? defaultDataFolder());
  const bytes = read(words, file);
  const unlock = await lockFolder(words, dataDir).catch((error: unknown) => {
    throw error instanceof FolderInUse ? new UserError(words.showFile.inUse(dataDir)) : error;
  });
  try {
    const show = await checkedShowFile(bytes, folderAt(words, dataDir)).catch((error: unknown) => {
      throw error instanceof UserError ? new UserError(`${file}: ${error.message}`) : error;
    });
    const preview = show.preview();
    console.log(words.showFile.wouldChange(file, dataDir));
    print(words, preview);
    if (options.dryRun) return console.log(words.showFile.dryRun);
    if (
      preview.replace !== null &&
      !options.replace &&
      !(process.stdin.isTTY && (await askInTerminal(words, words.showFile.askToReplace)))
    )
      throw new UserError(words.showFile.needsReplace);
    await show.import(preview.replace);
    // The last run's flags belong to the show that this one replaces.
    realDisk(dataDir).remove(GIVEN_PATH);
    console.log(words.showFile.imported);
  } finally {
    unlock();
  }
}
