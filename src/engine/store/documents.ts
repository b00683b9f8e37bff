import { join } from "node:path";
import { z } from "zod";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Phrase } from "../../words/phrase.ts";
import type { PatientDisk } from "./patient-disk.ts";

/** The version of every JSON file in the data folder. */
export const STORE_FORMAT = 1;

/** A small JSON file that is always written whole. */
export interface Document<Content> {
  /** Null when there is none, or it is damaged. A damaged one is put aside and reported. */
  read(): Content | null;
  /** Null removes it. */
  write(content: Content | null): void;
}

export interface Folder {
  readonly words: Words;
  readonly disk: PatientDisk;
  /** Tells the host of damage. */
  readonly report: (notice: Phrase) => void;
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Opening a newer file as damaged would put it aside, so it stops the program instead. */
export function refuseNewer(folder: Folder, path: string, json: unknown, known = STORE_FORMAT): void {
  const isNewer = z.object({ format: z.number().gt(known) }).safeParse(json).success;
  if (isNewer) throw new UserError(folder.words.store.newer(join(folder.disk.folder, path)));
}

/** Copies a damaged file's text to a name that is free, and gives the copy's whole path. */
export function keepCopy({ disk }: Folder, path: string, text: string): string {
  let count = 1;
  while (disk.read(`${path}.damaged-${count}`) !== null) count++;
  disk.write(`${path}.damaged-${count}`, text);
  return join(disk.folder, `${path}.damaged-${count}`);
}

export function putAside(folder: Folder, path: string, text: string): void {
  const copy = keepCopy(folder, path, text);
  folder.report((words) => words.store.damagedFile(join(folder.disk.folder, path), copy));
  folder.disk.write(path, null);
}

export function openDocument<Content extends object>(
  folder: Folder,
  path: string,
  schema: z.ZodType<Content>,
): Document<Content> {
  return {
    read() {
      const text = folder.disk.read(path);
      if (text === null) return null;
      const json = parseJson(text.replace(/^\uFEFF/, ""));
      refuseNewer(folder, path, json);
      const content = schema.safeParse(json);
      if (!content.success) putAside(folder, path, text);
      return content.data ?? null;
    },
    write(content) {
      folder.disk.write(
        path,
        content && `${JSON.stringify({ format: STORE_FORMAT, ...content }, null, 2)}\n`,
      );
    },
  };
}
