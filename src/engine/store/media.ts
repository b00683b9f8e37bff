import * as fs from "node:fs/promises";
import { join } from "node:path";
import { mediaIdPattern } from "../../protocol/media.ts";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";

const MEDIA = "media";
/** With the files at the top of the data folder, these are all that can name a picture or a clip. */
const NAMING_FOLDERS = ["library", "library/banks", "games"];
const IS_ID = new RegExp(`^${mediaIdPattern()}$`);
const IS_OURS = new RegExp(`^${mediaIdPattern()}(?:\\.part)?$`);

/** Pictures and clips, by the ids that `checkMedia` gives. Files are large, so nothing here holds up the show. */
export interface MediaStore {
  /** Resolves once all would survive a power cut, or rejects with a `UserError`. */
  put(files: Iterable<readonly [id: string, bytes: Uint8Array]>): Promise<void>;
  /** Null when there is no such file. */
  read(id: string): Promise<Uint8Array | null>;
  /** Removes each file that was not put in this run, and that no bank, game or document names. */
  clearUnused(): Promise<void>;
}

/** With no data folder, it keeps the files in memory. */
export function openMediaStore(words: Words, dataDir: string | null): MediaStore {
  return dataDir === null ? inMemory() : inFolder(words, dataDir);
}

function inMemory(): MediaStore {
  const kept = new Map<string, Uint8Array>();
  return {
    async put(files) {
      for (const [id, bytes] of files) kept.set(id, bytes);
    },
    read: async (id) => kept.get(id) ?? null,
    clearUnused: async () => {},
  };
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true }).catch((error) => {
    if (error.code === "ENOENT") return [];
    throw error;
  });
  return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
}

function inFolder(words: Words, dataDir: string): MediaStore {
  const folder = join(dataDir, MEDIA);
  /** A file that is put twice at once is written once. */
  const written = new Map<string, Promise<void>>();

  async function write(id: string, bytes: Uint8Array): Promise<void> {
    const path = join(folder, id);
    try {
      await fs.mkdir(folder, { recursive: true });
      await fs.writeFile(`${path}.part`, bytes, { mode: 0o600, flush: true });
      await fs.rename(`${path}.part`, path);
    } catch (error) {
      written.delete(id);
      throw new UserError(words.media.cannotSave(folder, causeOf(error)));
    }
  }

  return {
    async put(files) {
      for (const [id, bytes] of files) {
        if (!written.has(id)) written.set(id, write(id, bytes));
        await written.get(id);
      }
    },
    read: async (id) => (IS_ID.test(id) ? fs.readFile(join(folder, id)).catch(() => null) : null),
    // Files are searched as text, so that a damaged or a deleted bank, whose copy is kept, keeps its pictures too.
    async clearUnused() {
      const unused = new Set((await filesIn(folder)).filter((name) => IS_OURS.test(name)));
      for (const inner of ["", ...NAMING_FOLDERS]) {
        for (const name of await filesIn(join(dataDir, inner))) {
          if (unused.size === 0 || !/\.(?:json|journal)\b/.test(name)) continue;
          const text = await fs.readFile(join(dataDir, inner, name), "latin1");
          for (const [id] of text.matchAll(new RegExp(mediaIdPattern(), "g"))) unused.delete(id);
        }
      }
      for (const name of unused)
        if (!written.has(name.replace(/\.part$/, ""))) await fs.rm(join(folder, name), { force: true });
    },
  };
}
