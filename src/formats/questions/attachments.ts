import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep, win32 } from "node:path";
import type { MediaKind } from "../../protocol/media.ts";
import { causeOf, errorCode } from "../../system/user-error.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";
import { checkMedia, checkMediaSize } from "../media.ts";
import type { Attachment, Files, ReadOptions } from "./bank.ts";
import { MAX_BANK_MEDIA_MB } from "./limits.ts";
import { quoted } from "./text.ts";
import { pathKey } from "./zip.ts";

const WEB_ADDRESS = /^((https?|ftp):)?\/\/|^www\./i;
const DATA_ADDRESS = /^data:[^,]*;base64,/i;

/** Gives what a question's `picture` or `audio` is to hold, or why the question is skipped. */
export type Attach = (attachment: Attachment, kind: MediaKind) => Promise<string | Phrase>;

/** `keep` is handed each file once. Nothing is fetched, and nothing is read from outside the bank's folder. */
export function attacher(
  packedWith: Files | undefined,
  { folder, mediaByName }: ReadOptions,
  keep: (id: string, bytes: Uint8Array) => void,
): Attach {
  const known = new Map<string, string | Phrase>();
  const kept = new Set<string>();
  let keptBytes = 0;

  function find(name: string, kind: MediaKind): ReturnType<Files> {
    if (DATA_ADDRESS.test(name)) return Buffer.from(name.replace(DATA_ADDRESS, ""), "base64");
    if (WEB_ADDRESS.test(name)) return (words) => words.skip.webAddress;
    if (folder !== undefined) return packedWith?.(name) ?? fromFolder(folder, name, kind);
    const isOutside = win32.isAbsolute(name) || /^(\.\.\/|file:)/.test(pathKey(name));
    return isOutside ? (words) => words.skip.outsideFolder : packedWith?.(name);
  }

  async function check({ name, bytes }: Attachment, kind: MediaKind): Promise<string | Phrase> {
    try {
      const found = bytes ?? find(name, kind) ?? ((words) => words.skip.missingFile);
      if (typeof found === "function") throw new Problem(found);
      const { id } = await checkMedia(found, kind);
      if (!kept.has(id)) {
        if (keptBytes + found.length > MAX_BANK_MEDIA_MB * 2 ** 20)
          throw new Problem((words) => words.skip.tooMuchMedia(MAX_BANK_MEDIA_MB));
        keptBytes += found.length;
        kept.add(id);
        keep(id, found);
      }
      return mediaByName ? name : id;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return (words) => words.skip.unusable[kind](quoted(name), error.phrase(words));
    }
  }

  return async (attachment, kind) => {
    if (attachment.bytes) return check(attachment, kind);
    const key = `${kind} ${attachment.name}`;
    const result = known.get(key) ?? (await check(attachment, kind));
    known.set(key, result);
    return result;
  };
}

function fromFolder(folder: string, name: string, kind: MediaKind): ReturnType<Files> {
  const outside: Phrase = (words) => words.skip.outsideFolder;
  const leaves = (path: string) => isAbsolute(path) || path.split(sep)[0] === "..";
  const inner = relative(folder, resolve(folder, name.replaceAll("\\", "/")));
  if (leaves(inner) || /^(file:|[a-z]:)/i.test(inner)) return outside;
  try {
    const root = realpathSync(folder);
    const path = realpathSync(
      inner.split(sep).reduce((parent, step) => join(parent, asSpeltIn(parent, step)), root),
    );
    if (leaves(relative(root, path))) return outside;
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    checkMediaSize(stats.size, kind);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Problem) throw error;
    return errorCode(error) === "ENOENT" ? undefined : () => causeOf(error);
  }
}

function asSpeltIn(folder: string, name: string): string {
  if (statSync(join(folder, name), { throwIfNoEntry: false })) return name;
  return readdirSync(folder).find((other) => pathKey(other) === pathKey(name)) ?? name;
}
