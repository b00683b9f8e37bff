import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { errorCode } from "../../system/user-error.ts";

/** The data folder's files, by their path in it. A write returns only once it would survive a power cut. */
export interface Disk {
  readonly folder: string;
  /** Null when there is no such file. */
  read(path: string): string | null;
  list(folder: string): string[];
  /** Leaves the old file or the new one, never a part of either. */
  write(path: string, text: string): void;
  /** Fails unless the file exists. */
  append(path: string, text: string): void;
  remove(path: string): void;
}

export type FolderFiles = Pick<Disk, "folder" | "read" | "list">;

/** A disk that is written at once, and so can take a large file in pieces that are made as they are needed. */
export interface DirectDisk extends Disk {
  write(path: string, text: string | Iterable<string>): void;
}

const piecesOf = (text: string | Iterable<string>): Iterable<string> =>
  typeof text === "string" ? [text] : text;

function unlessMissing<Found, Missing>(read: () => Found, missing: Missing): Found | Missing {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return missing;
    throw error;
  }
}

function withFile(path: string, flags: number | string, use: (descriptor: number) => void): void {
  const descriptor = fs.openSync(path, flags, 0o600);
  try {
    use(descriptor);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A new name is safe only once its folder is synced too. Windows cannot sync a folder, and need not. */
export function syncFolder(path: string): void {
  if (process.platform !== "win32") withFile(path, "r", () => {});
}

export function realDisk(folder: string): DirectDisk {
  return {
    folder,
    read: (path) => unlessMissing(() => fs.readFileSync(join(folder, path), "utf8"), null),
    list: (inner) => unlessMissing(() => fs.readdirSync(join(folder, inner)), []),
    write(path, text) {
      const whole = join(folder, path);
      const made = fs.mkdirSync(dirname(whole), { recursive: true });
      if (made) syncFolder(dirname(made));
      withFile(`${whole}.part`, "w", (descriptor) => {
        for (const piece of piecesOf(text)) fs.writeFileSync(descriptor, piece);
      });
      fs.renameSync(`${whole}.part`, whole);
      syncFolder(dirname(whole));
    },
    append(path, text) {
      const flags = fs.constants.O_WRONLY | fs.constants.O_APPEND;
      withFile(join(folder, path), flags, (descriptor) => fs.writeFileSync(descriptor, text));
    },
    remove: (path) => unlessMissing(() => fs.unlinkSync(join(folder, path)), undefined),
  };
}

/** For a show that keeps nothing, as in a simulation or a test. */
export function memoryDisk(files = new Map<string, string>()): DirectDisk {
  return {
    folder: "",
    read: (path) => files.get(path) ?? null,
    list: (folder) =>
      [...files.keys()]
        .filter((path) => dirname(path) === folder)
        .map((path) => path.slice(folder.length + 1)),
    write: (path, text) => void files.set(path, [...piecesOf(text)].join("")),
    append: (path, text) => void files.set(path, `${files.get(path)}${text}`),
    remove: (path) => void files.delete(path),
  };
}
